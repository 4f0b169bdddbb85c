/** @import { ShareContext } from "../share/parts.js" */
import { h } from "../../lib/dom.js";
import { copyField } from "../share/parts.js";

/**
 * A secret that the server gives only once. It shows for as long as what it belongs to exists.
 * @param {{name: string, text: string, copied: string}} words
 * @param {ShareContext} context
 */
export function shownOnce({ name, text, copied }, context) {
  const field = copyField({ name, copied, look: "primary" }, context);
  const element = h("div", { class: "share-link", hidden: true }, h("p", {}, text), field.element);
  let owner = "";
  return {
    element,
    /**
     * @param {string} id
     * @param {string} secret
     */
    show(id, secret) {
      [owner, field.input.value, element.hidden] = [id, secret, false];
      field.input.focus();
    },
    /** @param {{id: string}[]} existing */
    keepAmong(existing) {
      element.hidden = !existing.some(({ id }) => id === owner);
    },
  };
}
