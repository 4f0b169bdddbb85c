/** @import { Page } from "../../page.js" */
/** @import { TitledViewNeeds } from "./parts.js" */
import { lookUp, t } from "../../language/text.js";
import { batches } from "../../lib/batches.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, h, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { fold, shorten } from "../../lib/text.js";
import { tagName } from "../../model/cards.js";
import { ARCHIVE, LIMITS } from "../../model/protocol.js";
import { aboutItems, titleOf } from "../../model/words.js";
import { restore } from "../menus/restore-menu.js";
import { button, iconButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";
import { titledView } from "./parts.js";

/**
 * @typedef {Pick<Page, "commands" | "dropTargets" | "frames" | "messages" | "navigation"
 *   | "store"> & TitledViewNeeds} ArchiveViewNeeds
 */

const PAGE_SIZE = 50;

/** What was thrown away, latest first: to be restored, or deleted for good. */
export class ArchiveView {
  #services;
  #search = h("input", {
    type: "search",
    "aria-label": t("archive.search"),
    placeholder: t("archive.search"),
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
    this.#more = button(t("archive.more"), () => {
      this.#shown += PAGE_SIZE;
      services.frames.request();
    });
    this.#empty = button(
      t("archive.deleteAll"),
      () => this.#delete(services.store.tree.children(ARCHIVE)),
      {
        look: "quiet warning",
      },
    );
    const tools = h("div", { class: "actions" }, this.#search, this.#empty);
    this.element = titledView(
      services,
      t("panel.view.archive"),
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
    const nothing = wanted ? t("archive.noMatch") : t("archive.empty");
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
    const count = store.tree.children(id).length;
    const detail =
      count > 0
        ? t(kind === "list" ? "archive.listWithCards" : "archive.cardWithSubcards", { count })
        : (lookUp(`archive.kind.${kind}`) ?? kind);
    const name =
      kind === "card"
        ? button(title, () => navigation.openCard(id), { look: "link" })
        : h("span", {}, title);
    return h(
      "li",
      {},
      h("div", { class: "row-text" }, name, h("small", { class: "kind" }, detail)),
      store.canEdit &&
        button(t("archive.restore"), (anchor) => restore(this.#services, id, anchor)),
      store.canEdit &&
        iconButton("trash", t("archive.delete", { title }), () => this.#delete([id])),
    );
  }

  /** @param {readonly string[]} ids */
  #delete(ids) {
    const { store } = this.#services;
    const base = store.seq;
    const question = {
      title: t("archive.delete.title", aboutItems(store.tree, ids)),
      text: t("archive.delete.text"),
      action: t("archive.delete.action"),
    };
    confirmFirst(question, () => {
      for (const items of batches(ids, LIMITS.dropItems)) {
        store.submit({ kind: "delete", items, base });
      }
    });
  }
}
