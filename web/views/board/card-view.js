/** @import { Attachment, Item } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { CardMenuNeeds } from "../menus/card-menu.js" */
/** @import { HolderTagsNeeds } from "./holder-tags.js" */
/** @import { ItemStatesNeeds } from "./item-states.js" */
/** @import { UploadViewNeeds } from "./upload-view.js" */
/** @import { CardFootNeeds } from "../meeting/card-foot.js" */
/** @import { ReadersNeeds } from "../presence/readers.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { arrange, fill, h, setAttribute } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { coverOf, tagsOf } from "../../model/cards.js";
import { showsStack } from "../../model/stacks.js";
import { CardFoot } from "../meeting/card-foot.js";
import { openCardMenu } from "../menus/card-menu.js";
import { Readers } from "../presence/readers.js";
import { iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { colorBand } from "../widgets/tags.js";
import { cardElement, markPosition } from "./card-element.js";
import { cardFace } from "./card-face.js";
import { HolderTags } from "./holder-tags.js";
import { markItemStates } from "./item-states.js";
import { UploadView } from "./upload-view.js";

/**
 * @typedef {Pick<Page, "api" | "commands" | "drags" | "navigation" | "now" | "roster" | "store">
 *   & CardMenuNeeds & HolderTagsNeeds & ItemStatesNeeds & UploadViewNeeds
 *   & CardFootNeeds & ReadersNeeds} CardViewNeeds
 */

/** A card, or the placeholder that will become one, in a list or among a card's subcards. */
export class CardView {
  #services;
  #id;
  #holders;
  #readers;
  #foot;
  #content = h("div", { class: "card-content" });
  #face = h("div", { class: "card-face" });
  #tick;
  #tools;
  /** @type {HTMLImageElement | undefined} */
  #cover;
  /** A placeholder's own upload, or the uploads into a card. @type {KeyedList<string, UploadView>} */
  #uploads = new KeyedList({ create: (id) => this.#createUpload(id) });
  #boardInputs = new ChangeDetector();
  #cardInputs = new ChangeDetector();

  /**
   * @param {CardViewNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.element = cardElement(id, "card", this.#content);
    this.#holders = new HolderTags(services, id, this.element);
    this.#readers = new Readers(services, id, this.element);
    this.#foot = new CardFoot(services, id);
    this.#tick = iconButton("check", t("card.done"), () => services.commands.toggleDone(id));
    this.#tick.classList.add("tick");
    const menu = iconButton("more", t("card.menu"), (anchor) => openCardMenu(services, id, anchor));
    // A list has one tab stop, and both of these buttons have keyboard shortcuts.
    menu.tabIndex = this.#tick.tabIndex = -1;
    const grip = h(
      "span",
      { class: "grip", draggable: "true", title: t("face.grip") },
      icon("grip"),
    );
    this.#tools = h("div", { class: "card-tools" }, menu, grip);
  }

  /**
   * @param {number} index
   * @param {number} count
   */
  update(index, count) {
    const { store, now, roster } = this.#services;
    const isChanged =
      this.#boardInputs.changed(store.tree, now, store.fileToken, roster.members) && this.#redraw();
    markPosition(this.element, index, count);
    markItemStates(this.#services, this.#id, this.element);
    this.#holders.update();
    this.#readers.update();
    for (const upload of this.#uploads) upload.update();
    return this.#foot.update() || isChanged;
  }

  #redraw() {
    const { store, now, navigation, drags, roster } = this.#services;
    const { tree } = store;
    const id = this.#id;
    const item = tree.item(id);
    if (!item) return false;
    const related = [
      ...tree.children(id),
      ...tagsOf(tree, item, "labels"),
      ...tagsOf(tree, item, "assignees"),
    ];
    const canLift = drags.canLift(id);
    if (
      !this.#cardInputs.changed(
        item,
        item.due && now,
        item.cover && store.fileToken,
        canLift,
        showsStack(tree, id),
        item.assignees && roster.members,
        ...related.map((other) => tree.item(other)),
      )
    )
      return false;

    const isPlaceholder = item.kind === "placeholder";
    setAttribute(this.element, "data-placeholder", isPlaceholder);
    setAttribute(this.element, "data-done", item.done);
    setAttribute(this.element, "data-fixed", !canLift);
    setAttribute(this.element, "data-subcard", tree.parent(id) === navigation.card);
    setAttribute(this.#tick, "aria-pressed", String(item.done === true));
    this.#tick.disabled = !store.canEdit;
    const uploads = this.#uploadElements(isPlaceholder ? [id] : tree.children(id));
    if (isPlaceholder) {
      arrange(this.#content, uploads);
    } else {
      fill(this.#face, ...cardFace(this.#services, id, this.#tick));
      arrange(this.#content, [
        ...this.#coverElements(item),
        this.#face,
        this.#foot.element,
        ...uploads,
        this.#tools,
      ]);
    }
    return true;
  }

  /** @param {readonly string[]} ids */
  #uploadElements(ids) {
    const placeholders = ids.filter(
      (id) => this.#services.store.tree.item(id)?.kind === "placeholder",
    );
    return this.#uploads.update(placeholders).map(({ element }) => element);
  }

  /** @param {string} id */
  #createUpload(id) {
    const upload = new UploadView(this.#services, id);
    setAttribute(upload.element, "data-item", id !== this.#id && id);
    return upload;
  }

  /** @param {Item} card */
  #coverElements(card) {
    const file = coverOf(card);
    if (!file) return card.coverColor ? [colorBand(card.coverColor)] : [];
    // A cover that failed to load, perhaps offline, is tried again with each new token.
    const hasFailed = this.#cover?.complete && this.#cover.naturalWidth === 0;
    if (this.#cover?.dataset.file !== file.id || hasFailed) this.#cover = this.#makeCover(file);
    return [this.#cover];
  }

  /** @param {Attachment} file */
  #makeCover({ id, thumbnail }) {
    const { api, store } = this.#services;
    // A board that was opened offline has no token yet.
    const src = store.fileToken !== "" && api.fileUrl(id, store.fileToken, { thumbnail });
    return h("img", {
      class: "card-cover",
      src,
      alt: "",
      draggable: "false",
      decoding: "async",
      "data-file": id,
    });
  }
}
