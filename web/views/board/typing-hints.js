/** @import { TypedCard } from "../../model/typed-card.js" */
/** @import { Page } from "../../page.js" */
/** @import { TextArea } from "../widgets/text-area.js" */
import { t } from "../../language/text.js";
import { fill, h, isComposing } from "../../lib/dom.js";
import { formatDue } from "../../model/dates.js";
import { ME } from "../../model/filter.js";
import { listedLines } from "../../model/lines.js";
import { accountOf } from "../../model/people.js";
import { TypedCardReader } from "../../model/typed-card.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { tagChip } from "../widgets/tags.js";

/** @typedef {Pick<Page, "identity" | "roster" | "store">} TypingHintsNeeds */

const MOST_COMPLETIONS = 4;

/** Under a new card's field: what was understood of the text, and the names that could finish it. */
export class TypingHints {
  element = h("div", { class: "typing-hints", role: "status" });
  #services;
  #area;
  #isLiteral = false;
  #shown = "";

  /**
   * @param {TypingHintsNeeds} services
   * @param {TextArea} area
   */
  constructor(services, area) {
    this.#services = services;
    this.#area = area;
    area.input.addEventListener("keydown", (event) => {
      if (event.key !== "Tab" || event.shiftKey || isComposing(event)) return;
      const [first] = this.#completions();
      if (!first) return;
      event.preventDefault();
      this.#type(first.completed);
    });
  }

  /**
   * The fields of the card that each line makes.
   * @param {ReturnType<typeof listedLines>} lines
   * @returns {(TypedCard & {done?: boolean})[]}
   */
  read(lines) {
    const reader = this.#reader();
    return lines.map((line) => (this.#isLiteral ? line : { ...line, ...reader.read(line.title) }));
  }

  /** @param {{isOff: boolean}} state */
  draw({ isOff }) {
    const { identity, roster } = this.#services;
    this.#isLiteral = isOff || (this.#isLiteral && this.#area.value !== "");
    const cards = this.read(listedLines(this.#area.value));
    const tags = new Set(
      cards.flatMap(({ labels = [], assignees = [] }) => [...labels, ...assignees]),
    );
    const dues = new Set(cards.flatMap(({ due }) => due ?? []));
    const offered = this.#completions().map(({ id }) => id);
    // A live region is read out again whenever it is filled.
    const shown = JSON.stringify([[...tags, ...dues], offered]);
    if (shown === this.#shown) return;
    this.#shown = shown;

    /** @param {string} id */
    const chip = (id) =>
      tagChip(id === ME ? { kind: "person", title: identity.name } : roster.tag(id));
    const keep = () => {
      this.#isLiteral = true;
      this.#type(this.#area.value);
    };
    fill(
      this.element,
      ...[...tags].map(chip),
      ...[...dues].map((due) =>
        h(
          "span",
          { class: "fact" },
          icon("calendar"),
          t("face.due", { due: formatDue(due, new Date()) }),
        ),
      ),
      tags.size + dues.size > 0 && button(t("composer.keepAsTyped"), keep, { look: "link" }),
      offered.length > 0 &&
        h(
          "div",
          { class: "completions" },
          h("small", {}, t("composer.complete")),
          ...offered.map((id) =>
            h("button", { type: "button", on: { click: () => this.#complete(id) } }, chip(id)),
          ),
        ),
    );
  }

  #reader() {
    const { identity, roster, store } = this.#services;
    return new TypedCardReader({
      tree: store.tree,
      now: new Date(),
      me: identity.person,
      handleOf: (person) => roster.members.find(({ id }) => id === accountOf(person))?.handle,
    });
  }

  #completions() {
    const { value, selectionStart } = this.#area.input;
    if (this.#isLiteral || selectionStart < value.length) return [];
    return this.#reader().completions(value).slice(0, MOST_COMPLETIONS);
  }

  /** @param {string} tag */
  #complete(tag) {
    this.#type(this.#completions().find(({ id }) => id === tag)?.completed ?? this.#area.value);
  }

  /** @param {string} text */
  #type(text) {
    this.#area.value = text;
    this.#area.input.focus();
    this.#area.input.dispatchEvent(new Event("input"));
  }
}
