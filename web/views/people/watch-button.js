/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { setAttribute } from "../../lib/dom.js";
import { explain } from "../../sync/http.js";
import { iconButton } from "../widgets/controls.js";

/** @typedef {Pick<Page, "messages" | "peopleApi" | "store">} WatchButtonNeeds */

/** Commenting or being assigned can begin a watch, which the server notes just after the event. */
const AFTER_EVENT_MS = 1_000;

/** Whether the account is told of comments on a card. A guest has no inbox, and sees no button. */
export class WatchButton {
  element = iconButton("eye", t("people.watch"), () => this.#toggle());
  #services;
  #card;
  #isWatching = false;
  /** Counts presses, so that an answer from before one is ignored. */
  #presses = 0;
  #saving = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #stopListening;

  /**
   * @param {WatchButtonNeeds} services
   * @param {string} card
   */
  constructor(services, card) {
    this.#services = services;
    this.#card = card;
    this.element.classList.add("watch");
    this.#stopListening = services.store.happened.on(({ comment, changes }) => {
      if (comment?.item !== card && !changes.some((one) => "put" in one && one.put === card))
        return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#load(), AFTER_EVENT_MS);
    });
    this.#show(false);
    this.#load();
  }

  draw() {
    setAttribute(this.element, "hidden", !this.#services.store.account);
  }

  dispose() {
    clearTimeout(this.#timer);
    this.#stopListening();
  }

  async #load() {
    const { store, peopleApi } = this.#services;
    if (!store.account) return;
    const presses = this.#presses;
    await this.#saving;
    const isWatching = await peopleApi.isWatching(this.#card).catch(() => this.#isWatching);
    if (presses === this.#presses) this.#show(isWatching);
  }

  #toggle() {
    const { peopleApi, messages } = this.#services;
    const wanted = !this.#isWatching;
    this.#presses++;
    this.#show(wanted);
    this.#saving = this.#saving
      .then(() => peopleApi.setWatching(this.#card, wanted))
      .catch((error) => {
        this.#show(!wanted);
        messages.show({ text: explain(error), isProblem: true, topic: "watch" });
      });
  }

  /** @param {boolean} isWatching */
  #show(isWatching) {
    this.#isWatching = isWatching;
    setAttribute(this.element, "aria-pressed", String(isWatching));
    this.element.title = t(isWatching ? "people.watching" : "people.notWatching");
  }
}
