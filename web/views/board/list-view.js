/** @import { Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { IconName } from "../widgets/icons.js" */
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { Inputs } from "../../lib/inputs.js";
import { titleOf } from "../../model/words.js";
import { openListMenu } from "../menus/list-menu.js";
import { openRenamer } from "../menus/renamer.js";
import { iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { CardView } from "./card-view.js";
import { Composer } from "./composer.js";
import { ItemStates } from "./item-states.js";
import { Lane } from "./lane.js";

/** @type {[rule: keyof Item, icon: IconName, meaning: string][]} */
const RULE_MARKS = [
  ["locked", "lock", "Locked"],
  ["template", "copy", "Template: cards are copied out"],
  ["unique", "unique", "No duplicates"],
  ["accepts", "inbox", "Takes only some kinds of thing"],
];

export class ListView {
  #page;
  #id;
  #lane;
  #composer;
  #states;
  #title;
  #menu;
  #count = h("span", { class: "list-count" });
  #marks = h("span", { class: "list-marks" });
  #inputs = new Inputs();

  /**
   * @param {Page} page
   * @param {string} id
   */
  constructor(page, id) {
    this.#page = page;
    this.#id = id;
    const scroller = h("div", { class: "list-scroller" });
    this.#lane = new Lane(page, {
      container: id,
      axis: "y",
      scroller,
      makeView: (card) => new CardView(page, card),
    });
    scroller.append(this.#lane.element);
    page.scene.add(this.#lane);

    this.#composer = new Composer(page, id, "card");
    this.#title = h("button", {
      type: "button",
      class: "list-title",
      dir: "auto",
      "data-handle": true,
      "aria-describedby": "list-help",
    });
    this.#title.addEventListener("click", () => openRenamer(page, id, header));
    this.#menu = iconButton("more", "List menu", (anchor) => openListMenu(page, id, anchor));
    const header = h(
      "div",
      { class: "list-header", "data-handle": true },
      h("h2", {}, this.#title),
      this.#count,
      this.#marks,
      this.#menu,
    );
    this.element = h(
      "div",
      { class: "list", role: "group", "data-item": id },
      header,
      scroller,
      this.#composer.element,
    );
    this.#states = new ItemStates(page, id, this.element);
  }

  update() {
    const { store, filter, scene } = this.#page;
    const { tree } = store;
    this.#states.update();
    const list = tree.item(this.#id);
    const [shown, total] = [filter.shown(tree, this.#id).length, tree.children(this.#id).length];
    if (!list || !this.#inputs.changed(list, shown, total, store.canEdit, scene.isLarge))
      return false;

    const title = titleOf(tree, this.#id);
    setText(this.#title, title);
    setAttribute(this.element, "aria-label", title);
    setAttribute(this.#lane.element, "aria-label", `Cards in ${title}`);
    // Out of sight of its first card, a long list would have no tab stop to scroll by.
    setAttribute(this.#lane.scroller, "tabindex", scene.isLarge && 0);
    const count = list.limit === undefined ? `${total}` : `${total}/${list.limit}`;
    setText(this.#count, shown < total ? `${shown} of ${count}` : count);
    setAttribute(this.#count, "data-full", total >= (list.limit ?? Infinity));
    setAttribute(this.#count, "title", list.limit !== undefined && `Its limit is ${list.limit}`);
    const rules = RULE_MARKS.filter(([rule]) => list[rule]);
    fill(
      this.#marks,
      ...rules.map(([, name, title]) =>
        h("span", { role: "img", "aria-label": title, title }, icon(name)),
      ),
    );
    this.#menu.hidden = !store.canEdit;
    this.#composer.element.hidden = !store.canEdit || list.locked === true;
    return false;
  }

  dispose() {
    this.#page.scene.remove(this.#lane);
    this.#composer.dispose();
  }
}
