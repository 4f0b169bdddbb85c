/** @import { NewBoard, Role } from "../../model/protocol.js" */

import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { formatMoment } from "../../model/dates.js";
import { savedBoards } from "../../offline/saved-boards.js";
import { boardAddress } from "../../sync/api.js";
import { forgetGuestKey } from "../../sync/guest-memory.js";
import {
  forgetBoard,
  knownBoards,
  ROLES,
  rememberBoard,
  replaceTabKey,
} from "../../sync/saved-keys.js";
import { iconButton } from "../widgets/controls.js";
import { confirmFirst } from "../widgets/modal.js";

/** An account's boards that open with no network, for when the server cannot list them. */
export function savedBoardTiles() {
  const known = new Set(knownBoards().map(([id]) => id));
  return savedBoards()
    .filter(([id, { account }]) => account && !known.has(id))
    .map(([id, { title, savedAt }]) => {
      const when = formatMoment(new Date(savedAt).toISOString(), new Date());
      return h("li", { class: "tile" }, tileLink(id, title, t("home.savedCopy", { when })));
    });
}

/**
 * The boards that this browser has opened.
 * @param {Set<string>} listed Those that are shown elsewhere.
 * @param {() => void} onChange
 */
export function knownBoardTiles(listed, onChange) {
  const boards = knownBoards().filter(([id]) => !listed.has(id));
  return boards.map(([id, { title, openedAt, keys }]) => {
    const forget = () => {
      forgetBoard(id);
      forgetGuestKey(id).catch(() => {});
      onChange();
    };
    const question = {
      title: t("home.forget.title", { title }),
      text: t("home.forget.text"),
      action: t("home.forget.action"),
    };
    const role = ROLES.find((other) => keys[other]) ?? "viewer";
    const when = formatMoment(new Date(openedAt).toISOString(), new Date());
    const detail = t(`home.opened.${role}`, { when });
    return h(
      "li",
      { class: "tile" },
      tileLink(id, title, detail),
      iconButton("close", t("home.forget", { title }), () => confirmFirst(question, forget)),
    );
  });
}

/**
 * A board that the admin key opens as its owner, which is how a lost owner link comes back.
 * @param {{id: string, title: string, keys: Record<Role, string>}} board
 */
export function adminTile({ id, title, keys }) {
  const link = tileLink(id, title, t("home.openAsOwner"));
  // The address stays keyless, so that copying or dragging it gives nothing away.
  for (const type of ["click", "auxclick", "contextmenu"]) {
    link.addEventListener(type, () => rememberOwnedBoard({ id, title, keys }));
  }
  return h("li", { class: "tile" }, link);
}

/** @param {{id: string, title: string, keys: Record<Role, string>}} board */
export function rememberOwnedBoard({ id, title, keys }) {
  rememberBoard(id, { title, role: "owner", key: keys.owner });
  replaceTabKey(id, keys.owner);
}

/**
 * @param {NewBoard} board
 * @param {string} adminKey Empty if an account made it, whose boards start with their links off.
 */
export function openNewBoard({ id, keys }, adminKey) {
  location.assign(adminKey ? `${boardAddress(id)}#${keys.owner}` : boardAddress(id));
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} detail
 */
function tileLink(id, title, detail) {
  return h(
    "a",
    { href: boardAddress(id) },
    h("strong", { dir: "auto" }, title || t("common.untitled")),
    h("small", { class: "kind" }, detail),
  );
}
