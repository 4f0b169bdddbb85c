/** @import { Page } from "../../page.js" */
/** @import { Narrowing } from "../../sync/api.js" */
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { startOfDay } from "../../model/dates.js";
import { accountOf } from "../../model/people.js";
import { PEOPLE } from "../../model/protocol.js";
import { labelled, select } from "../widgets/controls.js";

/** Narrows the board's activity to one person, and to a range of days in the reader's time zone. */
export class ActivityFilter {
  #roster;
  #person = select([["", t("activityFilter.everyone")]], "");
  #from = h("input", { type: "date", max: "9999-12-30" });
  #to = h("input", { type: "date", max: "9999-12-30" });
  /** By the value of its option. @type {Map<string, Narrowing>} */
  #people = new Map();

  /**
   * @param {Pick<Page, "roster" | "store">} services
   * @param {() => void} onChange
   */
  constructor({ roster, store: { tree } }, onChange) {
    this.#roster = roster;
    for (const person of tree.children(PEOPLE))
      this.offer({ name: tree.item(person)?.title ?? "", account: accountOf(person) });
    this.element = h(
      "div",
      { class: "activity-filter", on: { change: onChange } },
      labelled(t("activityFilter.person"), this.#person),
      labelled(t("activityFilter.from"), this.#from),
      labelled(t("activityFilter.to"), this.#to),
    );
  }

  /** @returns {Narrowing} */
  get narrowing() {
    /** @type {(input: HTMLInputElement, days: number) => string | undefined} */
    const instant = ({ value, validity }, days) =>
      value && validity.valid ? startOfDay(value, days) : undefined;
    const person = this.#people.get(this.#person.value);
    return { ...person, from: instant(this.#from, 0), to: instant(this.#to, 1) };
  }

  get isActive() {
    return Object.values(this.narrowing).some(Boolean);
  }

  /**
   * Adds someone to choose. Not all who have done something are among the board's people.
   * @param {{name: string, account?: string}} who
   */
  offer({ name, account }) {
    const value = account ? `account:${account}` : `name:${name}`;
    if (!name || this.#people.has(value)) return;
    this.#people.set(value, account ? { account } : { name });
    const label = this.#roster.nameOf({ name, account });
    const next = [...this.#person.options]
      .slice(1)
      .find(({ text }) => text.localeCompare(label) > 0);
    this.#person.add(h("option", { value }, label), next);
  }
}
