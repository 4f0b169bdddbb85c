/** @import { Progress } from "../sync/http.js" */
import { Signal } from "../lib/signal.js";

/** @typedef {{label: string, run: () => void}} NoticeAction */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {string} [quote] A person's own words, shown so that they can be copied.
 * @property {string} [theirQuote] What someone else wrote in their place.
 * @property {NoticeAction[]} [actions]
 * @property {boolean} [isProblem] It stays until it is dismissed.
 * @property {boolean} [isLasting] It stays too, but is no alert.
 * @property {HTMLElement} [control] Shown under the text.
 * @property {Signal<Progress>} [progress] Of a transfer. The notice stays until it is withdrawn.
 * @property {string} [topic] It replaces the last notice on the same topic.
 * @property {() => void} [onDismiss]
 */

/** The notices that the page shows, and its announcements for screen readers. */
export class Messages {
  /** @type {readonly Notice[]} */
  notices = [];
  changed = new Signal();
  /** For screen readers only. @type {Signal<string>} */
  announced = new Signal();

  /** @param {Notice} notice */
  show(notice) {
    // Problems, offers and transfers stay. Of all other notices, only the latest is shown.
    const others = this.notices.filter(
      ({ topic, isProblem, isLasting, progress }) =>
        (isProblem || isLasting || progress) && (!topic || topic !== notice.topic),
    );
    this.notices = [...others, notice];
    this.changed.emit();
  }

  /** @param {Notice} notice */
  dismiss(notice) {
    if (!this.notices.includes(notice)) return;
    this.notices = this.notices.filter((other) => other !== notice);
    notice.onDismiss?.();
    this.changed.emit();
  }

  /** @param {string} topic */
  withdraw(topic) {
    const notice = this.notices.find((other) => other.topic === topic);
    if (notice) this.dismiss(notice);
  }

  /** @param {string} text */
  announce(text) {
    this.announced.emit(text);
  }
}
