/** @import { Page } from "../../page.js" */
/** @import { CellViewNeeds } from "../cells/cell-view.js" */
/** @import { ListMenuNeeds } from "../menus/list-menu.js" */
/** @import { IconName } from "../widgets/icons.js" */
/** @import { CardViewNeeds } from "./card-view.js" */
/** @import { ComposerNeeds } from "./composer.js" */
/** @import { HolderTagsNeeds } from "./holder-tags.js" */
/** @import { ItemStatesNeeds } from "./item-states.js" */
/** @import { WaitingNotesNeeds } from "../meeting/waiting-notes.js" */

import { formatNumber, t } from "../../language/text.js";
import { cardsKey } from "../../layout/layout.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { titleOf } from "../../model/words.js";
import { CellView, isDrawnWhole } from "../cells/cell-view.js";
import { WaitingNotes } from "../meeting/waiting-notes.js";
import { openListMenu } from "../menus/list-menu.js";
import { openRenamer } from "../menus/renamer.js";
import { Readers } from "../presence/readers.js";
import { iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { CardView } from "./card-view.js";
import { Composer } from "./composer.js";
import { HolderTags } from "./holder-tags.js";
import { markItemStates } from "./item-states.js";

/**
 * @typedef {Pick<Page, "collapsed" | "commands" | "drafts" | "layout" | "store"> & CardViewNeeds
 *   & CellViewNeeds & ComposerNeeds & HolderTagsNeeds & ItemStatesNeeds & ListMenuNeeds
 *   & WaitingNotesNeeds} ListViewNeeds
 */

const RULE_ICONS = /** @type {const} */ ([
  ["locked", "lock"],
  ["template", "copy"],
  ["unique", "unique"],
  ["accepts", "inbox"],
]);

/** A list: its title and rules, the cell of its cards, and the field that adds one. */
export class ListView {
  #services;
  #id;
  #cards;
  #composer;
  #holders;
  #readers;
  #notes;
  #title;
  #menu;
  #collapse;
  #expand;
  #widths = new ChangeDetector();
  #count = h("span", { class: "list-count" });
  #marks = h("span", { class: "list-marks" });
  #inputs = new ChangeDetector();

  /**
   * @param {ListViewNeeds} services
   * @param {string} id
   * @param {{outer: CellView, isInView: () => boolean}} surroundings
   */
  constructor(services, id, surroundings) {
    this.#services = services;
    this.#id = id;
    const scroller = h("div", { class: "list-scroller" });
    this.#cards = new CellView(services, {
      ...surroundings,
      key: cardsKey(id),
      shape: "cards",
      scroller,
      createRow: (card) => new CardView(services, card),
    });
    scroller.append(this.#cards.element);

    this.#notes = new WaitingNotes(services, id);
    this.#composer = new Composer(services, id, "card");
    this.#title = h("button", {
      type: "button",
      class: "list-title",
      dir: "auto",
      "data-handle": true,
      "aria-describedby": "list-help",
    });
    const toggle = () => {
      services.collapsed.toggle(id);
      this.#title.focus();
    };
    this.#title.addEventListener("click", () =>
      services.collapsed.has(id) ? toggle() : openRenamer(services, id, header),
    );
    this.#collapse = iconButton("collapse", t("listMenu.collapse"), toggle);
    this.#expand = iconButton("expand", t("listMenu.expand"), toggle);
    this.#menu = iconButton("more", t("list.menu"), (anchor) => openListMenu(services, id, anchor));
    const header = h(
      "div",
      { class: "list-header", "data-handle": true },
      h("h2", {}, this.#title),
      this.#expand,
      this.#count,
      this.#marks,
      this.#collapse,
      this.#menu,
    );
    this.element = h(
      "div",
      { class: "list", role: "group", "data-item": id },
      header,
      scroller,
      this.#notes.element,
      this.#composer.element,
    );
    this.#holders = new HolderTags(services, id, this.element);
    this.#readers = new Readers(services, id, this.element);
  }

  update() {
    const { store, layout, collapsed } = this.#services;
    const { tree } = store;
    markItemStates(this.#services, this.#id, this.element);
    this.#holders.update();
    this.#readers.update();
    this.#notes.update();
    const list = tree.item(this.#id);
    const cell = layout.cells.get(this.#cards.key);
    const isCollapsed = collapsed.has(this.#id);
    const total = cell?.total ?? 0;
    const shown = isCollapsed ? total : (cell?.items.length ?? 0);
    const isLarge = !isDrawnWhole(layout.cells);
    const inputs = [list, shown, total, store.canEdit, isLarge, isCollapsed, collapsed.isSuspended];
    if (!list || !this.#inputs.changed(...inputs)) return false;

    const title = titleOf(tree, this.#id);
    setText(this.#title, title);
    setAttribute(this.element, "aria-label", title);
    setAttribute(this.#cards.element, "aria-label", t("list.cards", { title }));
    // A long list's first card may not be drawn, which would leave the list no tab stop.
    setAttribute(this.#cards.list.scroller, "tabindex", isLarge && !isCollapsed && 0);
    setText(this.#count, wordCount(shown, total, list.limit));
    setAttribute(this.#count, "data-full", total >= (list.limit ?? Infinity));
    setAttribute(
      this.#count,
      "title",
      list.limit !== undefined && t("list.limit", { limit: list.limit }),
    );
    const rules = RULE_ICONS.filter(([rule]) => list[rule]);
    fill(
      this.#marks,
      ...rules.map(([rule, name]) => mark(name, t(`list.mark.${rule}`))),
      Boolean(list.onEnter ?? list.onLeave ?? list.archiveAfter) &&
        mark("bolt", t("automate.mark")),
    );
    setAttribute(this.element, "data-collapsed", isCollapsed);
    this.#expand.hidden = !isCollapsed;
    // An editor finds this in the menu.
    this.#collapse.hidden = store.canEdit || isCollapsed || collapsed.isSuspended;
    this.#menu.hidden = !store.canEdit || isCollapsed;
    this.#composer.element.hidden = !store.canEdit || list.locked === true || isCollapsed;
    return this.#widths.changed(isCollapsed);
  }

  dispose() {
    this.#cards.dispose();
    this.#composer.dispose();
  }
}

/**
 * @param {IconName} name
 * @param {string} title
 */
function mark(name, title) {
  return h("span", { role: "img", "aria-label": title, title }, icon(name));
}

/**
 * @param {number} shown How many of the cards the filter leaves.
 * @param {number} total
 * @param {number} [limit]
 */
export function wordCount(shown, total, limit) {
  if (limit === undefined)
    return shown < total ? t("list.count.filtered", { shown, total }) : formatNumber(total);
  return shown < total
    ? t("list.count.filteredAndLimited", { shown, total, limit })
    : t("list.count.limited", { total, limit });
}
