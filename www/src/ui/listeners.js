/** Listeners on things that outlive the element, to be removed all at once. */
export class Listeners {
  /** @type {(() => void)[]} */
  removers = [];

  /**
   * @param {EventTarget | null | undefined} target
   * @param {string} type
   * @param {(event: any) => void} listener
   * @param {AddEventListenerOptions} [options]
   */
  add(target, type, listener, options) {
    target?.addEventListener(type, listener, options);
    this.removers.push(() => target?.removeEventListener(type, listener, options));
  }

  clear() {
    for (const remove of this.removers.splice(0)) remove();
  }
}
