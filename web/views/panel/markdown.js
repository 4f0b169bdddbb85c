/** @import { BoardApi } from "../../sync/api.js" */

import { t } from "../../language/text.js";
import { h, setAttribute } from "../../lib/dom.js";

/** Text that the server renders. Until it has, or while it cannot, the text shows as it was typed. */
export class Markdown {
  element = h("div", { class: "markdown", dir: "auto" });
  #api;
  /** @type {string | undefined} */
  #text;

  /** @param {BoardApi} api */
  constructor(api) {
    this.#api = api;
  }

  /**
   * @param {string} text
   * @param {{isPlain?: boolean}} [hints]
   */
  async show(text, { isPlain = false } = {}) {
    if (text === this.#text) return;
    this.#text = text;
    this.element.textContent = text;
    setAttribute(this.element, "data-raw", true);
    const html = text && !isPlain && (await this.#api.render(text).catch(() => ""));
    if (!html || text !== this.#text) return;
    this.element.replaceChildren(fitted(html));
    setAttribute(this.element, "data-raw", false);
  }
}

/**
 * The page's only markup from a string: the server has left out raw HTML and unsafe links.
 * @param {string} html
 */
function fitted(html) {
  const template = h("template");
  template.innerHTML = html;
  const { content } = template;
  // Loading an image from elsewhere would tell its host who reads the board, and the policy forbids it.
  for (const image of content.querySelectorAll("img")) {
    image.replaceWith(
      h("a", { href: image.getAttribute("src") }, image.alt || t("markdown.image")),
    );
  }
  for (const link of content.querySelectorAll("a"))
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  for (const box of content.querySelectorAll("input"))
    box.setAttribute("aria-label", box.checked ? t("markdown.ticked") : t("markdown.unticked"));
  for (const heading of content.querySelectorAll("h1, h2, h3, h4, h5, h6"))
    heading.setAttribute("aria-level", "4");
  return content;
}
