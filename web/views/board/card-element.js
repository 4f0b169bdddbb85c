// What a card's element has in every view that shows cards in a list.

import { h, setAttribute } from "../../lib/dom.js";

/**
 * @param {string} id
 * @param {string} classes
 * @param {HTMLElement} content
 */
export function cardElement(id, classes, content) {
  return h(
    "div",
    {
      class: classes,
      role: "listitem",
      "data-item": id,
      "data-handle": true,
      "aria-describedby": "card-help",
    },
    content,
  );
}

/**
 * A list has one tab stop, and not all of its cards are drawn, so each says where it is.
 * @param {HTMLElement} element
 * @param {number} index
 * @param {number} count
 */
export function markPosition(element, index, count) {
  setAttribute(element, "tabindex", index === 0 ? 0 : -1);
  setAttribute(element, "aria-posinset", index + 1);
  setAttribute(element, "aria-setsize", count);
}
