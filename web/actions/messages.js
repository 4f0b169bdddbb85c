import { Signal } from "../lib/signal.js";

/** @typedef {{label: string, run: () => void}} NoticeAction */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {string} [quote] A person's own words, shown so that they can be copied.
 * @property {string} [theirQuote] What someone else wrote in their place.
 * @property {NoticeAction[]} [actions]
 * @property {boolean} [isProblem] It stays until it is dismissed.
 * @property {string} [topic] It replaces the last notice on the same topic.
 * @property {() => void} [onDismiss]
 */

/** What the page has to say to its person. */
export class Messages {
  /** @type {readonly Notice[]} */
  notices = [];
  changed = new Signal();
  /** For screen readers only. @type {Signal<string>} */
  announced = new Signal();

  /** @param {Notice} notice */
  show(notice) {
    // A problem waits for its answer. Of passing news, only the latest is worth the room.
    const others = this.notices.filter(
      ({ topic, isProblem }) => isProblem && (!topic || topic !== notice.topic),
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
