/** @import { Page } from "../../page.js" */
import { dropItems } from "../../actions/commands.js";
import { t } from "../../language/text.js";
import { h } from "../../lib/dom.js";
import { BOARD, LABELS, PEOPLE } from "../../model/protocol.js";
import { titleOf } from "../../model/words.js";
import { Popover } from "../widgets/popover.js";

/** @typedef {Pick<Page, "commands" | "messages" | "store">} RestoreNeeds */

/** Where each kind goes back to. A card has a choice. @type {Record<string, string | undefined>} */
const HOMES = { list: BOARD, label: LABELS, person: PEOPLE };

/**
 * Brings an item back from the archive.
 * @param {RestoreNeeds} services
 * @param {string} id
 * @param {HTMLElement} anchor
 */
export function restore({ store, commands, messages }, id, anchor) {
  /** @param {string} container */
  const moveTo = (container) => commands.drop(dropItems("move", [id]), { in: container });
  const home = HOMES[store.tree.item(id)?.kind ?? ""];
  const lists = store.tree.children(BOARD);
  if (home) return void moveTo(home);
  if (lists.length === 0) return messages.show({ text: t("archive.noList") });
  const menu = new Popover(anchor, t("archive.restoreTo"));
  menu.show(
    h("h2", {}, t("archive.restoreTo")),
    ...lists.map((list) => menu.item("move", titleOf(store.tree, list), () => moveTo(list))),
  );
}
