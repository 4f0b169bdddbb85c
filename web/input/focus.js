/** @import { Page } from "../page.js" */
import { centre, clamp } from "../lib/geometry.js";
import { BOARD } from "../model/protocol.js";

/**
 * The item that an arrow, Home or End leads to. A list's title counts as above its first card.
 * @param {Page} page
 * @param {string | undefined} from
 * @param {string} key
 */
export function itemTowards({ store, filter, scene }, from, key) {
  const { tree } = store;
  const lists = filter.shown(tree, BOARD);
  if (!from) return filter.shown(tree, lists[0] ?? "").at(0) ?? lists.at(0);
  const isList = lists.includes(from);
  const container = isList ? from : (tree.parent(from) ?? "");

  const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (sideways) {
    const list = lists.includes(container) ? lists[lists.indexOf(container) + sideways] : undefined;
    const box = scene.locate(from)?.box;
    return list && !isList && box ? (scene.lanes.get(list)?.rowAt(centre(box)) ?? list) : list;
  }
  const cards = filter.shown(tree, container);
  if (key === "Home" || key === "End") return cards.at(key === "Home" ? 0 : -1);
  const column = lists.includes(container) ? [container, ...cards] : cards;
  return column[clamp(column.indexOf(from) + (key === "ArrowUp" ? -1 : 1), 0, column.length - 1)];
}
