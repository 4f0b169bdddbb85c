/** @import { Page } from "../../page.js" */
/** @import { Member } from "../../sync/people-api.js" */
import { t } from "../../language/text.js";
import { fill, h, isComposing, setAttribute } from "../../lib/dom.js";
import { randomId } from "../../lib/ids.js";
import { fold } from "../../lib/text.js";
import { mentionAtEnd } from "../../model/people.js";
import { accountChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "roster" | "store">} MentionsNeeds */

const MOST_OFFERED = 6;

/** Offers the board's people after an `@`. The focus stays in the text throughout. */
export class Mentions {
  element = h("div", {
    class: "mentions",
    id: randomId(),
    role: "listbox",
    "aria-label": t("people.mention"),
    hidden: true,
    on: { mousedown: (event) => event.preventDefault() },
  });
  #services;
  #input;
  /** @type {Member[]} */
  #offered = [];
  #active = 0;

  /**
   * @param {MentionsNeeds} services
   * @param {HTMLTextAreaElement} input
   */
  constructor(services, input) {
    this.#services = services;
    this.#input = input;
    input.after(this.element);
    input.addEventListener("input", () => this.#search());
    // Capturing, so that Escape closes the list before it closes the editor.
    input.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    for (const type of ["blur", "pointerdown"]) input.addEventListener(type, () => this.#offer([]));
  }

  get #typed() {
    return mentionAtEnd(this.#input.value.slice(0, this.#input.selectionStart));
  }

  #search() {
    const { store, roster } = this.#services;
    const typed = this.#typed;
    if (typed === undefined || !store.hasAccounts) return this.#offer([]);
    const wanted = fold(typed);
    const found = roster.members.filter(
      ({ handle, name, hasAccess }) =>
        hasAccess && [handle, ...name.split(/\s+/)].some((word) => fold(word).startsWith(wanted)),
    );
    // Whoever types a whole handle and presses Enter means that one.
    found.sort((a, b) => Number(fold(b.handle) === wanted) - Number(fold(a.handle) === wanted));
    this.#offer(found.slice(0, MOST_OFFERED));
  }

  /** @param {Member[]} members */
  #offer(members, active = 0) {
    [this.#offered, this.#active] = [members, active];
    const options = members.map((member, index) =>
      h(
        "div",
        {
          id: `${this.element.id}-${index}`,
          role: "option",
          "aria-selected": String(index === active),
          on: { click: () => this.#insert(member) },
        },
        accountChip(member),
      ),
    );
    fill(this.element, ...options);
    const isOpen = options.length > 0;
    this.element.hidden = !isOpen;
    setAttribute(this.#input, "aria-autocomplete", isOpen && "list");
    setAttribute(this.#input, "aria-controls", isOpen && this.element.id);
    setAttribute(this.#input, "aria-activedescendant", options[active]?.id);
    if (isOpen) this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { length } = this.#offered;
    if (length === 0 || isComposing(event)) return;
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    const step = { ArrowDown: 1, ArrowUp: length - 1 }[event.key];
    if (step) this.#offer(this.#offered, (this.#active + step) % length);
    else if (isPlain && ["Enter", "Tab"].includes(event.key))
      this.#insert(this.#offered[this.#active]);
    else if (event.key === "Escape") this.#offer([]);
    else return /^(Arrow|Home|End|Page|Enter)/.test(event.key) ? this.#offer([]) : undefined;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {Member} member */
  #insert({ handle }) {
    const [input, typed] = [this.#input, this.#typed];
    if (typed === undefined) return this.#offer([]);
    const end = input.selectionStart;
    input.setRangeText(`${handle} `, end - typed.length, end, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
