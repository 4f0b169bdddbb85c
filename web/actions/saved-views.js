/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { VIEWS } from "../model/protocol.js";
import { titleOf } from "../model/words.js";
import { withParameters } from "./address.js";

/** The views that the board keeps by name. Each is the query of an address. */
export class SavedViews {
  #services;

  /** @param {Pick<Page, "address" | "commands" | "messages" | "store">} services */
  constructor(services) {
    this.#services = services;
  }

  get all() {
    return this.#services.store.tree.children(VIEWS);
  }

  /** The one that the address shows, if any does. */
  get current() {
    const shown = comparable(this.#services.address.query);
    return this.all.find((id) => comparable(this.#queryOf(id)) === shown);
  }

  /** @param {string} id */
  show(id) {
    const { address } = this.#services;
    address.replace(withParameters(this.#queryOf(id), { card: address.get("card") }), {
      isStep: true,
    });
  }

  /**
   * Saves what the address shows. A view that has this name already is replaced.
   * @param {string} title
   */
  save(title) {
    const { address, commands, store } = this.#services;
    const query = comparable(address.query);
    const namesake = this.all.find((id) => store.tree.item(id)?.title === title);
    if (namesake) commands.edit(namesake, { query });
    else commands.create({ kind: "view", title, query }, { in: VIEWS });
  }

  /**
   * A delete cannot be undone, so the notice's button saves the view anew.
   * @param {string} id
   */
  delete(id) {
    const { commands, messages, store } = this.#services;
    const fields = { kind: "view", title: titleOf(store.tree, id), query: this.#queryOf(id) };
    const to = { in: VIEWS, index: this.all.indexOf(id) };
    store.submit({ kind: "delete", items: [id] });
    messages.show({
      text: t("view.deleted", { title: fields.title }),
      actions: [{ label: t("common.undo"), run: () => commands.create(fields, to) }],
    });
  }

  /** @param {string} id */
  #queryOf(id) {
    return this.#services.store.tree.item(id)?.query ?? "";
  }
}

/**
 * The open card is no part of a view, and the order of parameters means nothing.
 * @param {string} query
 */
function comparable(query) {
  const parameters = new URLSearchParams(withParameters(query, { card: undefined }));
  parameters.sort();
  return parameters.toString();
}
