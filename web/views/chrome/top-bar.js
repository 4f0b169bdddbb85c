/** @import { Page } from "../../page.js" */
/** @import { BoardMenuNeeds } from "../menus/board-menu.js" */
/** @import { ProfileMenuNeeds } from "../menus/profile-menu.js" */
/** @import { ShareDialogNeeds } from "../share/share-dialog.js" */
/** @import { BellNeeds } from "../people/bell.js" */
/** @import { SearchBarNeeds } from "./search-bar.js" */

import { t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute, setText } from "../../lib/dom.js";
import { initials } from "../../lib/text.js";
import { BOARD } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { BASE } from "../../sync/api.js";
import { openBoardMenu } from "../menus/board-menu.js";
import { openProfileMenu } from "../menus/profile-menu.js";
import { openRenamer } from "../menus/renamer.js";
import { Bell } from "../people/bell.js";
import { openShareDialog } from "../share/share-dialog.js";
import { button, iconButton } from "../widgets/controls.js";
import { ConnectionStatus } from "./connection-status.js";
import { SearchBar } from "./search-bar.js";

/**
 * @typedef {Pick<Page, "commands" | "drafts" | "messages" | "outbox" | "preferences"
 *   | "presence" | "store" | "sync"> & BoardMenuNeeds & ProfileMenuNeeds & SearchBarNeeds
 *   & BellNeeds & ShareDialogNeeds} TopBarNeeds
 */

const FACES_SHOWN = 5;

export class TopBar {
  #services;
  #title;
  #role = h("span", { class: "pill" }, t("topBar.viewOnly"));
  #status;
  #search;
  #undo;
  #redo;
  #share;
  #bell;
  #faces;
  #facesInputs = new ChangeDetector();

  /** @param {TopBarNeeds} services */
  constructor(services) {
    this.#services = services;
    const home = h(
      "a",
      { class: "home-link", href: BASE.href, title: t("topBar.allBoards") },
      h("img", { src: "../assets/icon.svg", alt: t("topBar.allBoards") }),
    );
    this.#title = h("button", {
      type: "button",
      dir: "auto",
      on: { click: () => openRenamer(services, BOARD, this.#title) },
    });
    this.#status = new ConnectionStatus(services);
    this.#search = new SearchBar(services);
    this.#undo = iconButton("undo", t("common.undo"), () => services.commands.undo());
    this.#redo = iconButton("redo", t("common.redo"), () => services.commands.redo());
    this.#share = button(t("topBar.share"), () => openShareDialog(services), { look: "primary" });
    this.#bell = new Bell(services);
    this.#faces = h("button", {
      type: "button",
      class: "faces",
      on: { click: () => openProfileMenu(services, this.#faces) },
    });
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
      h("div", { class: "top-tools" }, this.#search.element, this.#undo, this.#redo),
      h(
        "div",
        { class: "top-end" },
        this.#faces,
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
    this.#search.draw();
    this.#bell.draw();
    this.#drawFaces();
  }

  #drawFaces() {
    const { presence, store, identity, roster } = this.#services;
    const own = presence.peers.get(store.peer);
    const others = [];
    for (const peer of presence.peers.values()) {
      if (peer !== own && others.push(peer) === FACES_SHOWN - 1) break;
    }
    const count = Math.max(presence.peers.size, 1);
    if (!this.#facesInputs.changed(identity.name, store.hasAccounts, own, count, ...others)) return;
    /** @type {(name: string, color: number | undefined, title: string) => HTMLElement} */
    const face = (name, color, title) =>
      h("span", { class: "face", title, "data-color": color, "data-initials": initials(name) });
    const faces = [
      face(identity.name, own?.color ?? identity.color, identity.name),
      ...others.map((peer) => face(peer.name, peer.color, roster.nameOf(peer))),
    ];
    const rest = count - faces.length;
    fill(
      this.#faces,
      ...faces,
      rest > 0 &&
        h("span", { class: "face rest", "data-initials": t("topBar.moreFaces", { count: rest }) }),
    );
    this.#faces.setAttribute("aria-label", t("topBar.faces", { name: identity.name, count }));
  }
}
