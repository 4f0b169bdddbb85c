import { Signal } from "./signal.js";

/** Gathers any number of changes into one drawing per animation frame. */
export class Frames {
  /** For work that decides what to draw. @type {Signal<number>} */
  beforeDraw = new Signal();
  /** @type {Signal<number>} */
  draw = new Signal();
  #requested = false;

  request = () => {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame((time) => {
      this.#requested = false;
      this.beforeDraw.emit(time);
      this.draw.emit(time);
    });
  };

  /** Draws now, for a caller that is about to focus or measure what it changed. */
  flush() {
    this.draw.emit(performance.now());
  }
}
