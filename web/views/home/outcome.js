import { h, setAttribute, setText } from "../../lib/dom.js";
import { explain } from "../../sync/http.js";

/** A failure that the page finds itself. Its message is for people. */
export class Refusal extends Error {}

/** Runs one request at a time, and says how it went. An action that gives a string has it shown. */
export class Outcome {
  #problem = h("p", { class: "problem", role: "alert" });
  #status = h("p", { class: "status", role: "status" });
  #waiting = 0;
  #last = Promise.resolve();
  element = h("div", { class: "outcome", tabindex: -1 }, this.#problem, this.#status);

  /**
   * For a form, whose second press means nothing new.
   * @param {() => Promise<unknown>} action
   */
  run(action) {
    if (this.#waiting === 0) this.queue(action);
  }

  /**
   * For choices, each of which counts.
   * @param {() => Promise<unknown>} action
   */
  queue(action) {
    setAttribute(this.element, "data-busy", ++this.#waiting > 0);
    this.#last = this.#last.then(async () => {
      this.show({});
      try {
        const result = await action();
        if (typeof result === "string") this.show({ status: result });
      } catch (error) {
        this.show({ problem: error instanceof Refusal ? error.message : explain(error) });
        this.element.scrollIntoView({ block: "nearest" });
      }
      setAttribute(this.element, "data-busy", --this.#waiting > 0);
    });
  }

  /** Takes the focus from a control that is about to go. */
  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** @param {{problem?: string, status?: string}} words */
  show({ problem = "", status = "" }) {
    setText(this.#problem, problem);
    setText(this.#status, status);
  }
}
