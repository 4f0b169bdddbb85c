/** @import { Page } from "../../page.js" */
import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, h } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { form, iconButton, labelled, submitButton } from "../widgets/controls.js";
import { bindDraft } from "../widgets/draft-input.js";
import { LiveField } from "../widgets/live-field.js";
import { Popover } from "../widgets/popover.js";
import { adder } from "./parts.js";
import { property } from "./properties.js";

/** @typedef {Pick<Page, "commands" | "drafts" | "store">} CustomFieldsNeeds */

/** The names and values that a team adds to a card for itself. */
export class CustomFields {
  element = h("div", { class: "custom" });
  #services;
  #id;
  /** By name. @type {KeyedList<string, {name: string, element: HTMLDivElement, field: LiveField}>} */
  #rows = new KeyedList({
    create: (name) => ({ name, ...this.#makeRow(name) }),
    dispose: ({ field }) => field.dispose(),
  });
  #inputs = new ChangeDetector();

  /**
   * @param {CustomFieldsNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    const open = (/** @type {HTMLElement} */ anchor) => this.#openAdder(anchor);
    this.adders = [adder("plus", t("fields.short"), t("fields.add"), open)];
  }

  get #custom() {
    return new Map(Object.entries(this.#services.store.tree.item(this.#id)?.custom ?? {}));
  }

  draw() {
    const { tree, canEdit } = this.#services.store;
    if (!this.#inputs.changed(tree.item(this.#id)?.custom, canEdit)) return;
    const custom = this.#custom;
    // A field that someone removes stays for the person who is typing in it.
    const typedIn = [...this.#rows].filter(({ field }) => field.input === document.activeElement);
    const rows = this.#rows.update([
      ...new Set([...custom.keys(), ...typedIn.map(({ name }) => name)]),
    ]);
    for (const { name, field } of rows) field.show(custom.get(name), canEdit);
    arrange(
      this.element,
      rows.map(({ element }) => element),
    );
  }

  dispose() {
    this.#rows.update([]);
  }

  /** @param {string} name */
  #makeRow(name) {
    const { store, drafts } = this.#services;
    const draft = new Draft(drafts, { kind: "custom", item: this.#id, name });
    const field = new LiveField(store, draft, {
      label: name,
      placeholder: t("fields.empty"),
      look: "plain",
      onSave: (value, base) => this.#set(name, value, base),
    });
    const remove =
      store.canEdit &&
      iconButton("close", t("fields.remove", { name }), () => this.#set(name, null));
    return { element: property(name, field.element, remove), field };
  }

  /**
   * @param {string} name
   * @param {string | null} value
   * @param {number} [base]
   */
  #set(name, value, base) {
    const merge = { custom: { [name]: value } };
    this.#services.commands.perform({ kind: "edit", item: this.#id, merge, base });
  }

  /** @param {HTMLElement} anchor */
  #openAdder(anchor) {
    const popover = new Popover(anchor, t("fields.new"));
    const name = h("input", { type: "text", required: true, pattern: ".*\\S.*", maxlength: 200 });
    const value = h("input", { type: "text" });
    const [item, store] = [this.#id, this.#services.drafts];
    const drafts = [
      bindDraft(name, new Draft(store, { kind: "customName", item })),
      bindDraft(value, new Draft(store, { kind: "customValue", item })),
    ];
    for (const draft of drafts) popover.closed.on(() => draft.close());
    const add = () => {
      for (const draft of drafts) draft.clear();
      popover.close();
      this.#set(name.value.trim(), value.value.trim());
    };
    popover.show(
      form(
        "fields",
        add,
        labelled(t("common.name"), name),
        labelled(t("fields.value"), value),
        h("div", { class: "actions" }, submitButton(t("fields.submit"))),
      ),
    );
  }
}
