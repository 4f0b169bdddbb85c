/** @import { BoardTimer } from "../../meeting/timer.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { systemClock, Timer } from "../../lib/clock.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { extended, formatTimeLeft, pausedOrResumed, secondsLeft } from "../../meeting/timer.js";
import { BOARD } from "../../model/protocol.js";
import { iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @typedef {Pick<Page, "commands" | "connection" | "messages" | "serverClock" | "store">} TimerViewNeeds */

const URGENT_SECONDS = 10;

/** The board's timer, which counts by the server's clock. Any editor can work it. */
export class TimerView {
  #services;
  #time = h("span", { class: "time-left", role: "timer", "aria-label": t("timer.label") });
  #pause;
  #controls;
  #tick = new Timer(systemClock);
  #inputs = new ChangeDetector();
  /** Until the server has been asked, a wrong clock would show a wrong time. */
  #hasAsked = false;
  #wasRunning = false;

  /** @param {TimerViewNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#pause = iconButton("pause", t("timer.pause"), () => this.#change(pausedOrResumed));
    this.#controls = h(
      "span",
      { class: "timer-controls" },
      this.#pause,
      iconButton("plus", t("timer.extend"), () =>
        this.#change((timer, now) => extended(timer, 60, now)),
      ),
      iconButton("close", t("timer.remove"), () => this.#change(() => null)),
    );
    this.element = h(
      "div",
      { class: "meeting-part timer" },
      icon("timer"),
      this.#time,
      this.#controls,
    );
    // A page's own count of time may stand still while the computer sleeps.
    services.connection.changed.on(() => services.connection.reachesServer && this.#setClock());
    document.addEventListener("visibilitychange", () => document.hidden || this.#setClock());
    this.#setClock();
  }

  draw() {
    if (this.#inputs.changed(this.#timer, this.#services.store.canEdit)) this.#show();
  }

  get #timer() {
    return this.#services.store.tree.item(BOARD)?.timer;
  }

  async #setClock() {
    await this.#services.serverClock.set();
    this.#hasAsked = true;
    this.#show();
  }

  /** It asks for no frame, so a ticking timer costs a large board nothing. */
  #show() {
    const { serverClock, store, messages } = this.#services;
    const timer = this.#timer;
    this.#tick.stop();
    this.element.hidden = !timer || !this.#hasAsked;
    const now = serverClock.now();
    const left = timer && this.#hasAsked ? secondsLeft(timer, now) : undefined;
    if (left === 0 && this.#wasRunning) messages.announce(t("timer.over"));
    this.#wasRunning = Boolean(left && timer?.ends);
    if (!timer || left === undefined) return;

    setText(this.#time, left > 0 ? formatTimeLeft(left) : t("timer.over"));
    setAttribute(this.element, "data-state", stateOf(timer, left));
    this.#controls.hidden = !store.canEdit;
    this.#pause.hidden = left === 0;
    const label = timer.ends ? t("timer.pause") : t("timer.resume");
    if (this.#pause.title !== label) {
      for (const name of ["title", "aria-label"]) setAttribute(this.#pause, name, label);
      fill(this.#pause, icon(timer.ends ? "pause" : "play"));
    }
    if (timer.ends && left > 0)
      this.#tick.start((Date.parse(timer.ends) - now) % 1000, () => this.#show());
  }

  /** @param {(timer: BoardTimer, now: number) => BoardTimer | null} change */
  #change(change) {
    const { commands, serverClock } = this.#services;
    if (this.#timer) commands.edit(BOARD, { timer: change(this.#timer, serverClock.now()) });
  }
}

/**
 * @param {BoardTimer} timer
 * @param {number} left
 */
function stateOf({ ends }, left) {
  if (left === 0) return "over";
  if (!ends) return "paused";
  return left <= URGENT_SECONDS ? "urgent" : "running";
}
