/** @import { Page } from "../../page.js" */

import { t } from "../../language/text.js";
import { closest, h, setAttribute } from "../../lib/dom.js";
import { cardWithNumber } from "../../model/cards.js";
import { changedTasks, withTask } from "../../model/tasks.js";
import { imageSlot } from "./inline-images.js";

/**
 * @typedef {Pick<Page, "api" | "connection" | "frames" | "messages" | "navigation" | "store">}
 *   MarkdownNeeds
 */

/** Text that the server renders. Until it has, or while it cannot, the text shows as it was typed. */
export class Markdown {
  element = h("div", { class: "markdown", dir: "auto" });
  #services;
  /** @type {string | undefined} */
  #text;
  #isTickable = false;

  /**
   * @param {MarkdownNeeds} services
   * @param {(text: string) => void} onTick Gets the text with that checkbox changed.
   */
  constructor(services, onTick) {
    this.#services = services;
    this.element.addEventListener("change", ({ target }) => {
      const { dataset, checked } = /** @type {HTMLInputElement} */ (target);
      onTick(withTask(this.#text ?? "", Number(dataset.line), checked));
    });
    this.element.addEventListener("click", (event) => {
      const number = closest(event.target, "a")?.dataset.number;
      if (!number || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const card = cardWithNumber(services.store.tree, Number(number));
      if (card) services.navigation.openCard(card);
      else services.messages.show({ text: t("panel.cardGone") });
    });
  }

  /**
   * @param {string} text
   * @param {{isPlain?: boolean, isTickable?: boolean}} [hints]
   */
  show(text, { isPlain = false, isTickable = false } = {}) {
    const before = this.#text;
    [this.#text, this.#isTickable] = [text, isTickable];
    if (text !== before && !this.#followTicks(before ?? "", text)) {
      this.element.textContent = text;
      setAttribute(this.element, "data-raw", true);
      if (text && !isPlain) this.#render(text);
    }
    this.#enableBoxes();
  }

  /** @param {string} text */
  async #render(text) {
    const { api, connection, frames } = this.#services;
    const html = await api.render(text).catch(() => undefined);
    if (text !== this.#text) return;
    if (html === undefined) {
      const stopWaiting = connection.changed.on(() => {
        if (!connection.reachesServer) return;
        stopWaiting();
        if (this.element.isConnected && text === this.#text) this.#render(text);
      });
    } else if (html) {
      this.element.replaceChildren(fitted(html));
      setAttribute(this.element, "data-raw", false);
      this.#enableBoxes();
      frames.request();
    }
  }

  /**
   * A tick needs no new rendering, so it keeps the focus and works offline.
   * @param {string} before
   * @param {string} after
   * @returns {boolean} Whether only ticks have changed.
   */
  #followTicks(before, after) {
    const changed = changedTasks(before, after);
    if (!changed) return false;
    const boxes = [...this.element.querySelectorAll("input")].filter(({ dataset }) =>
      changed.has(Number(dataset.line)),
    );
    for (const box of boxes) box.checked = changed.get(Number(box.dataset.line)) === true;
    return boxes.length === changed.size;
  }

  #enableBoxes() {
    for (const box of this.element.querySelectorAll("input"))
      box.disabled = !this.#isTickable || !box.dataset.line;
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
    const [{ file }, name] = [image.dataset, image.alt || t("markdown.image")];
    image.replaceWith(
      file ? imageSlot(file, name) : h("a", { href: image.getAttribute("src") }, name),
    );
  }
  for (const link of content.querySelectorAll("a:not([data-number])"))
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  for (const box of content.querySelectorAll("input")) {
    const [task] = box.parentElement?.textContent?.trim().split("\n") ?? [];
    box.setAttribute("aria-label", task || t("card.done"));
  }
  for (const heading of content.querySelectorAll("h1, h2, h3, h4, h5, h6"))
    heading.setAttribute("aria-level", "4");
  // A parent looks past whatever has a direction of its own, so a list's items go without.
  for (const block of content.children) block.setAttribute("dir", "auto");
  return content;
}
