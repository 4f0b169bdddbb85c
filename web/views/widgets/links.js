/** @import { Child } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";
import { shorten } from "../../lib/text.js";
import { linksIn } from "../../lib/urls.js";

/**
 * @param {URL} url
 * @param {Child[]} children
 */
export function outsideLink({ href }, ...children) {
  return h("a", { href, target: "_blank", rel: "noopener noreferrer", dir: "ltr" }, ...children);
}

/**
 * A card's title with its addresses as links. They are no tab stops, since a list has only one.
 * @param {string} title
 * @param {number} longest
 */
export function linkedTitle(title, longest) {
  const shown = shorten(title, longest);
  /** @type {Child[]} */
  const parts = [];
  let position = 0;
  for (const { start, end, url } of linksIn(title).filter((link) => link.start < shown.length)) {
    const link = outsideLink(url, shown.slice(start, end));
    parts.push(
      shown.slice(position, start),
      Object.assign(link, { tabIndex: -1, draggable: false }),
    );
    position = end;
  }
  return [...parts, shown.slice(position)];
}
