/** @import { Page } from "../../page.js" */
/** @import { BoardMenuNeeds } from "../menus/board-menu.js" */
/** @import { FacesNeeds } from "../presence/faces.js" */
/** @import { ShareDialogNeeds } from "../share/share-dialog.js" */
/** @import { BellNeeds } from "../people/bell.js" */
/** @import { ViewButtonNeeds } from "../switching/view-button.js" */
/** @import { SearchBarNeeds } from "./search-bar.js" */

import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { BASE } from "../../sync/api.js";
import { openBoardMenu } from "../menus/board-menu.js";
import { openRenamer } from "../menus/renamer.js";
import { Bell } from "../people/bell.js";
import { Faces } from "../presence/faces.js";
import { openShareDialog } from "../share/share-dialog.js";
import { ViewButton } from "../switching/view-button.js";
import { button, iconButton } from "../widgets/controls.js";
import { logo } from "../widgets/icons.js";
import { ConnectionStatus } from "./connection-status.js";
import { SearchBar } from "./search-bar.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "frames" | "messages" | "outbox" | "preferences"
 *   | "presence" | "store" | "sync"> & BoardMenuNeeds & FacesNeeds & SearchBarNeeds
 *   & BellNeeds & ShareDialogNeeds & ViewButtonNeeds} TopBarNeeds
 */

export class TopBar {
  #services;
  #title;
  #role = h("span", { class: "pill" }, t("topBar.viewOnly"));
  #status;
  #view;
  #search;
  #undo;
  #redo;
  #share;
  #bell;
  #faces;

  /** @param {TopBarNeeds} services */
  constructor(services) {
    this.#services = services;
    const home = h(
      "a",
      { class: "home-link", href: BASE.href, title: t("topBar.allBoards") },
      logo(t("topBar.allBoards")),
    );
    this.#title = h("button", {
      type: "button",
      dir: "auto",
      on: { click: () => openRenamer(services, BOARD, this.#title) },
    });
    this.#status = new ConnectionStatus(services);
    this.#view = new ViewButton(services);
    this.#search = new SearchBar(services);
    this.#undo = iconButton("undo", t("common.undo"), () => services.commands.undo());
    this.#redo = iconButton("redo", t("common.redo"), () => services.commands.redo());
    this.#share = button(t("topBar.share"), () => openShareDialog(services), { look: "primary" });
    this.#bell = new Bell(services);
    this.#faces = new Faces(services);
    this.element = h(
      "header",
      { class: "top-bar" },
      h(
        "div",
        { class: "top-start" },
        home,
        h("h1", {}, this.#title),
        this.#role,
        this.#status.element,
      ),
      h(
        "div",
        { class: "top-tools" },
        this.#view.element,
        this.#search.element,
        this.#undo,
        this.#redo,
      ),
      h(
        "div",
        { class: "top-end" },
        this.#faces.element,
        this.#bell.element,
        this.#share,
        iconButton("more", t("boardMenu.label"), (anchor) => openBoardMenu(services, anchor)),
      ),
    );
  }

  draw() {
    const { store, commands } = this.#services;
    setText(this.#title, store.isLoaded ? titleOf(store.tree, BOARD) : "Liftboard");
    setAttribute(this.#role, "hidden", !store.isLoaded || store.canEdit);
    // Until the role is known, the dialog could not say what the link allows.
    setAttribute(this.#share, "disabled", !store.isLoaded);
    setAttribute(this.#undo, "disabled", !commands.canUndo);
    setAttribute(this.#redo, "disabled", !commands.canRedo);
    for (const control of [this.#undo, this.#redo]) setAttribute(control, "hidden", !store.canEdit);
    this.#status.draw();
    this.#view.draw();
    this.#search.draw();
    this.#bell.draw();
    this.#faces.draw();
  }
}
