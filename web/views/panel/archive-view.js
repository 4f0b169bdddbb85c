/** @import { Page } from "../../page.js" */
/** @import { TitledViewNeeds } from "./parts.js" */
import { dropItems } from "../../actions/commands.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { counted, fold, shorten } from "../../lib/text.js";
import { tagName } from "../../model/cards.js";
import { ARCHIVE, BOARD, LABELS, LIMITS, PEOPLE } from "../../model/protocol.js";
import { nameItems, titleOf } from "../../model/words.js";
import { button, iconButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { Popover } from "../widgets/popover.js";
import { titledView } from "./parts.js";

/**
 * @typedef {Pick<Page, "commands" | "dropTargets" | "frames" | "messages" | "navigation"
 *   | "store"> & TitledViewNeeds} ArchiveViewNeeds
 */

const PAGE_SIZE = 50;
/** Where each kind goes back to. A card has a choice. @type {Record<string, string | undefined>} */
const HOMES = { list: BOARD, label: LABELS, person: PEOPLE };

/** What was thrown away, latest first: to be restored, or deleted for good. */
export class ArchiveView {
  #services;
  #search = h("input", {
    type: "search",
    "aria-label": "Search the archive",
    placeholder: "Search the archive",
  });
  #list = h("ul", { class: "archived" });
  #note = h("p", { class: "hint" });
  #more;
  #empty;
  #shown = PAGE_SIZE;
  /** @type {KeyedList<string, HTMLLIElement>} */
  #rows = new KeyedList({
    key: (id) => `${id} ${titleOf(this.#services.store.tree, id)}`,
    create: (id) => this.#row(id),
  });
  #inputs = new ChangeDetector();

  /** @param {ArchiveViewNeeds} services */
  constructor(services) {
    this.#services = services;
    this.#search.addEventListener("input", services.frames.request);
    this.#more = button("Show more", () => {
      this.#shown += PAGE_SIZE;
      services.frames.request();
    });
    this.#empty = button("Delete all…", () => this.#delete(services.store.tree.children(ARCHIVE)), {
      look: "quiet warning",
    });
    const tools = h("div", { class: "actions" }, this.#search, this.#empty);
    this.element = titledView(
      services,
      "Archive",
      h("div", { class: "stack" }, tools, this.#list, this.#note, this.#more),
    );
    services.dropTargets.register(this.element, ({ items }) => ({
      aim: items.length > 0 ? { zone: "archive", to: { in: ARCHIVE } } : null,
    }));
  }

  draw() {
    const { tree, canEdit } = this.#services.store;
    const wanted = fold(this.#search.value.trim());
    if (!this.#inputs.changed(tree, wanted, this.#shown)) return;
    const all = tree.children(ARCHIVE);
    const found = (
      wanted ? all.filter((id) => fold(titleOf(tree, id)).includes(wanted)) : all
    ).toReversed();
    arrange(this.#list, this.#rows.update(found.slice(0, this.#shown)));
    const nothing = wanted
      ? "Nothing in the archive matches."
      : "The archive is empty. Drag a card here to put it away.";
    setText(this.#note, found.length === 0 ? nothing : "");
    this.#more.hidden = found.length <= this.#shown;
    this.#empty.hidden = !canEdit || all.length === 0 || wanted !== "";
  }

  /** @param {string} id */
  #row(id) {
    const { store, navigation } = this.#services;
    const item = store.tree.item(id);
    const kind = item?.kind ?? "";
    const title = shorten(kind === "label" ? tagName(item) : titleOf(store.tree, id), 200);
    const inside = store.tree.children(id).length;
    const contents =
      inside > 0 ? ` with ${counted(inside, kind === "list" ? "card" : "subcard")}` : "";
    const name =
      kind === "card"
        ? button(title, () => navigation.openCard(id), { look: "link" })
        : h("span", {}, title);
    return h(
      "li",
      {},
      h("div", { class: "row-text" }, name, h("small", { class: "kind" }, kind + contents)),
      store.canEdit && button("Restore", (anchor) => this.#restore(id, anchor)),
      store.canEdit && iconButton("trash", `Delete ${title} for good`, () => this.#delete([id])),
    );
  }

  /**
   * @param {string} id
   * @param {HTMLElement} anchor
   */
  #restore(id, anchor) {
    const { store, commands, messages } = this.#services;
    /** @param {string} container */
    const moveTo = (container) => commands.drop(dropItems("move", [id]), { in: container });
    const home = HOMES[store.tree.item(id)?.kind ?? ""];
    const lists = store.tree.children(BOARD);
    if (home) return void moveTo(home);
    if (lists.length === 0) return messages.show({ text: "Add a list to restore it to." });
    const menu = new Popover(anchor, "Restore to");
    menu.show(
      h("h2", {}, "Restore to"),
      ...lists.map((list) => menu.item("move", titleOf(store.tree, list), () => moveTo(list))),
    );
  }

  /** @param {readonly string[]} ids */
  #delete(ids) {
    const { store } = this.#services;
    const base = store.seq;
    const what = ids.length === 1 ? nameItems(store.tree, ids) : `all ${ids.length} items`;
    const question = {
      title: `Delete ${what} for good?`,
      text: "Subcards, comments and files go too. This cannot be undone.",
      action: "Delete for good",
    };
    confirmFirst(question, () => {
      for (let start = 0; start < ids.length; start += LIMITS.dropItems) {
        store.submit({ kind: "delete", items: ids.slice(start, start + LIMITS.dropItems), base });
      }
    });
  }
}
