/**
 * Those who follow something. A subscriber that wants to act on what it is told returns a function, which is called
 * once all have been told. So each of them hears of every change, and in the same order.
 * @template News
 */
export class Subscribers {
  /** @type {Set<(news: News) => unknown>} */
  all = new Set();

  /**
   * Gives the way to unsubscribe.
   * @param {(news: News) => unknown} subscriber
   */
  add(subscriber) {
    this.all.add(subscriber);
    return () => void this.all.delete(subscriber);
  }

  /**
   * Gives the function that calls their follow-ups.
   * @param {News} news
   */
  tell(news) {
    const followUps = [...this.all].map(
      (subscriber) => this.all.has(subscriber) && guarded(() => subscriber(news)),
    );
    return () => {
      for (const followUp of followUps) if (typeof followUp === "function") guarded(() => followUp());
    };
  }
}

/**
 * One subscriber's fault must not keep a move from the others, and least of all from storage.
 * @param {() => unknown} call
 */
function guarded(call) {
  try {
    return call();
  } catch (error) {
    setTimeout(() => {
      throw error;
    });
  }
}
