/** @import { Address } from "../../actions/address.js" */
/** @import { Page } from "../../page.js" */
import { t } from "../../language/text.js";
import { fieldIn, fieldNames, fieldSetting } from "../../layout/fields.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h } from "../../lib/dom.js";
import { labelled, select } from "../widgets/controls.js";

/**
 * What the address groups the lanes by: `person`, `label`, or a custom field's setting.
 * @param {Address} address
 */
export function groupingIn(address) {
  const by = address.get("by") ?? "";
  return by === "label" || fieldIn(by) ? by : "person";
}

/** Chooses what the lanes stand for. */
export class GroupPicker {
  #services;
  #select;
  #inputs = new ChangeDetector();

  /** @param {Pick<Page, "address" | "store">} services */
  constructor(services) {
    this.#services = services;
    this.#select = select([], undefined, (by) => services.address.set({ by }));
    // Finding the fields reads every card, so it waits until someone wants to choose.
    for (const type of ["pointerenter", "focus"])
      this.#select.addEventListener(type, () => this.#offer());
    this.element = labelled(t("lanes.groupBy"), this.#select);
  }

  draw() {
    const { address, store } = this.#services;
    if (this.#inputs.changed(groupingIn(address), store.isLoaded)) this.#offer();
  }

  #offer() {
    const { address, store } = this.#services;
    const by = groupingIn(address);
    const fields = new Set([...fieldNames(store.tree), fieldIn(by) ?? []].flat());
    const options = [
      ["person", t("lanes.by.person")],
      ["label", t("lanes.by.label")],
      ...Array.from(fields, (name) => [fieldSetting(name), name]),
    ];
    const offered = Array.from(this.#select.options, ({ value }) => value);
    if (options.map(([value]) => value).join() !== offered.join())
      fill(this.#select, ...options.map(([value, label]) => h("option", { value }, label)));
    this.#select.value = by;
  }
}
