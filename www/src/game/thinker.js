// A worker that takes a long search off the page's thread.
import script from "#solver-worker";
import { compiledModule } from "../engine/engine.js";

/** The one-file forms have no file to start a worker from. */
const address =
  FORM === "site" ? script : URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** Once a worker has failed, as under a strict content security policy, no other is tried. */
let hasFailed = false;

export class Thinker {
  /** Whether it has started, and has no question in hand. */
  isFree = false;
  hasQuestion = false;

  /**
   * @param {(answer: Uint8Array | undefined) => void} onAnswer May be called twice for a question, if the
   *   first search gives up.
   * @param {() => void} onFailure The question in hand will get no answer.
   */
  constructor(onAnswer, onFailure) {
    if (hasFailed) return;
    const fail = () => {
      const { hasQuestion } = this;
      hasFailed = true;
      this.dismiss();
      if (hasQuestion) onFailure();
    };
    try {
      this.worker = new Worker(address);
      this.worker.postMessage(compiledModule());
    } catch {
      fail();
      return;
    }
    this.worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    this.worker.onmessage = (
      /** @type {MessageEvent<import("../engine/solver-worker.js").Reply>} */ { data },
    ) => {
      const { hasQuestion } = this;
      this.isFree = data.isFree;
      this.hasQuestion = !data.isFree;
      if (hasQuestion) onAnswer(data.answer);
    };
  }

  /** @param {string} question */
  ask(question) {
    this.isFree = false;
    this.hasQuestion = true;
    this.worker?.postMessage(question);
  }

  /** A search cannot be interrupted, and a module's memory never shrinks, so a worker is not kept. */
  dismiss() {
    this.isFree = this.hasQuestion = false;
    if (!this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
  }
}
