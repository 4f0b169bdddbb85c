/** @import { Messages, Notice } from "../../actions/messages.js" */

import { t } from "../../language/text.js";
import { arrange, h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { TransferProgress } from "../widgets/transfer-progress.js";

const PASSING_MS = 8_000;

/** What the page has to say: notices for the eye, and a live region for screen readers. */
export class Notices {
  #messages;
  #stack = h("div", { class: "notices" });
  #liveRegion = h("div", {
    class: "unseen announcer",
    "aria-live": "assertive",
    "aria-atomic": "true",
  });
  /** @type {KeyedList<Notice, HTMLDivElement>} */
  #elements = new KeyedList({ create: (notice) => this.#make(notice) });

  /** @param {Messages} messages */
  constructor(messages) {
    this.#messages = messages;
    this.element = h(
      "section",
      { "aria-label": t("notices.label") },
      this.#stack,
      this.#liveRegion,
    );
    messages.changed.on(() => arrange(this.#stack, this.#elements.update(messages.notices)));
    // A new node, so that the same words twice are said twice.
    messages.announced.on((text) => this.#liveRegion.replaceChildren(h("span", {}, text)));
  }

  /** @param {Notice} notice */
  #make(notice) {
    const { text, quote, theirQuote, actions = [], isProblem, isLasting, progress } = notice;
    const dismiss = () => this.#messages.dismiss(notice);
    const buttons = actions.map(({ label, run }, index) => {
      const act = () => {
        dismiss();
        run();
      };
      return button(label, act, { look: isProblem ? (index === 0 ? "primary" : "") : "link" });
    });
    const transfer = progress && new TransferProgress(text);
    progress?.on((value) => transfer?.show(value));
    const element = h(
      "div",
      {
        class: "notice",
        role: isProblem ? "alert" : "status",
        "data-problem": isProblem,
        "data-lasting": isLasting,
      },
      isProblem && icon("alert"),
      h(
        "div",
        { class: "notice-body" },
        transfer
          ? h("div", { class: "row-text" }, h("p", {}, text), transfer.element)
          : h("p", {}, text),
        theirQuote && quotation(t("notices.theirs"), theirQuote),
        quote && quotation(theirQuote ? t("notices.yours") : "", quote),
        notice.control,
        buttons.length > 0 && h("div", { class: "actions" }, ...buttons),
      ),
      iconButton("close", t("notices.dismiss"), dismiss),
    );
    const pass = () =>
      element.matches(":hover, :focus-within") ? setTimeout(pass, PASSING_MS) : dismiss();
    if (!isProblem && !isLasting && !progress) setTimeout(pass, PASSING_MS);
    return element;
  }
}

/**
 * @param {string} caption
 * @param {string} text
 */
export function quotation(caption, text) {
  return h(
    "figure",
    { class: "quotation" },
    caption && h("figcaption", {}, caption),
    h("blockquote", { tabindex: 0, dir: "auto" }, text),
  );
}
