/** @import { Hit, Payload } from "../../drag/drop-targets.js" */
/** @import { Page } from "../../page.js" */
/** @import { CardMenuNeeds } from "../menus/card-menu.js" */
/** @import { MoveMenuNeeds } from "../menus/move-menu.js" */
/** @import { WatchButtonNeeds } from "../people/watch-button.js" */
/** @import { ReadersNeeds } from "../presence/readers.js" */

import { Draft } from "../../drafts/draft.js";
import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { linksIn } from "../../lib/urls.js";
import { shownNumber } from "../../model/cards.js";
import { ARCHIVE, BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { openCardMenu } from "../menus/card-menu.js";
import { openMoveMenu } from "../menus/move-menu.js";
import { restore } from "../menus/restore-menu.js";
import { WatchButton } from "../people/watch-button.js";
import { Readers } from "../presence/readers.js";
import { button, iconButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { outsideLink } from "../widgets/links.js";
import { LiveField } from "../widgets/live-field.js";
import { closeButton } from "./parts.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "drags" | "dropTargets" | "navigation" | "store">
 *   & CardMenuNeeds & MoveMenuNeeds & WatchButtonNeeds & ReadersNeeds} CardHeaderNeeds
 */

const MOST_LINKS = 5;

/** Where the open card lies, and its title. A card that is dropped here opens in its place. */
export class CardHeader {
  #services;
  #id;
  #trail = h("nav", { class: "trail", "aria-label": t("card.trail") });
  #heading = h("h2", { class: "unseen" });
  #number = h("span", { class: "hint", dir: "ltr" });
  #title;
  #links = h("div", { class: "title-links" });
  #archived;
  #tick;
  #watch;
  #readers;
  #inputs = new ChangeDetector();
  #titleInputs = new ChangeDetector();
  #trailInputs = new ChangeDetector();

  /**
   * @param {CardHeaderNeeds} services
   * @param {string} id
   */
  constructor(services, id) {
    this.#services = services;
    this.#id = id;
    this.#title = new LiveField(
      services.store,
      new Draft(services.drafts, { kind: "title", item: id }),
      {
        label: t("card.title"),
        placeholder: t("common.untitled"),
        look: "plain panel-title",
        onSave: (title, base) => title && services.commands.edit(id, { title }, base),
      },
    );
    this.#tick = iconButton("check", t("card.done"), () => services.commands.toggleDone(id));
    this.#tick.classList.add("tick");
    this.#watch = new WatchButton(services, id);
    const menu = iconButton("more", t("card.menu"), (anchor) => openCardMenu(services, id, anchor));
    this.#archived = h(
      "div",
      { class: "archived-note" },
      h("p", {}, t("card.isArchived")),
      services.store.canEdit &&
        button(t("archive.restore"), (anchor) => restore(services, id, anchor), { icon: "undo" }),
    );
    this.element = h(
      "div",
      { class: "panel-header" },
      h(
        "div",
        { class: "panel-top" },
        this.#trail,
        this.#number,
        this.#watch.element,
        menu,
        closeButton(services),
      ),
      h("div", { class: "panel-name" }, this.#heading, this.#tick, this.#title.element),
      this.#links,
      this.#archived,
    );
    this.#readers = new Readers(services, id, this.element);
    services.dropTargets.register(this.element, (payload) => this.#hit(payload));
  }

  draw() {
    const { store, drags } = this.#services;
    const { tree, canEdit } = store;
    const aim = drags.current?.aim;
    setAttribute(
      this.element,
      "data-target",
      aim?.zone === "header" && (aim.refusal ? "forbidden" : "move"),
    );
    this.#watch.draw();
    this.#readers.update();
    if (!this.#inputs.changed(tree)) return;
    const card = tree.item(this.#id);
    setText(this.#heading, titleOf(tree, this.#id));
    setText(this.#number, shownNumber(card));
    this.#title.show(card?.title, canEdit);
    this.#archived.hidden = !tree.isArchived(this.#id);
    if (this.#titleInputs.changed(card?.title)) this.#showLinks(card?.title ?? "");
    this.#tick.disabled = !canEdit;
    setAttribute(this.#tick, "aria-pressed", String(card?.done === true));
    const above = tree
      .lineage(this.#id)
      .slice(1)
      .reverse()
      .filter((id) => id !== BOARD);
    if (this.#trailInputs.changed(...above, ...above.map((id) => tree.item(id))))
      fill(this.#trail, ...above.map((id) => this.#step(id)));
  }

  dispose() {
    this.#title.dispose();
    this.#watch.dispose();
  }

  /**
   * The title is a field, in which nothing can be a link.
   * @param {string} title
   */
  #showLinks(title) {
    const links = linksIn(title)
      .slice(0, MOST_LINKS)
      .map(({ start, end, url }) =>
        outsideLink(url, icon("link"), h("span", {}, title.slice(start, end))),
      );
    fill(this.#links, ...links);
  }

  /** @param {string} id */
  #step(id) {
    const { store, navigation } = this.#services;
    if (id === ARCHIVE)
      return button(t("card.archived"), () => navigation.go({ view: "archive" }), {
        icon: "archive",
        look: "quiet warning",
      });
    const title = titleOf(store.tree, id);
    if (store.tree.item(id)?.kind === "card")
      return button(title, () => navigation.openCard(id), { icon: "card", look: "quiet" });
    return store.canEdit
      ? button(title, (anchor) => openMoveMenu(this.#services, this.#id, anchor), { look: "quiet" })
      : h("span", {}, title);
  }

  /**
   * @param {Payload} payload
   * @returns {Hit}
   */
  #hit({ items, outside }) {
    const { store, navigation } = this.#services;
    if (outside.length > 0) return { aim: { zone: "panel", to: { in: this.#id } } };
    if (items.length !== 1 || store.tree.item(items[0])?.kind !== "card") {
      return { aim: { zone: "header", to: null, refusal: t("card.openOnlyOne") } };
    }
    return {
      aim: {
        zone: "header",
        to: null,
        action: { label: t("card.openHere"), run: () => navigation.openCard(items[0]) },
      },
    };
  }
}
