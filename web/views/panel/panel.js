/** @import { Place } from "../../actions/navigation.js" */
/** @import { Page } from "../../page.js" */
import { fill, h } from "../../lib/dom.js";

/**
 * The panel's content, or a part of it.
 * @typedef {{element: HTMLElement, draw: () => void, dispose?: () => void}} Section
 */

const LABELS = { card: "Card", archive: "Archive", activity: "Activity" };

/** Stands beside the board and not over it, so that drags cross between the two. */
export class Panel {
  element = h("aside", { class: "panel", tabindex: -1, hidden: true });
  #page;
  /** @type {Place | null} */
  #place = null;
  /** @type {Section | undefined} */
  #content;
  /** @type {typeof import("./content.js") | undefined} */
  #views;
  #isLoading = false;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    // Closing the tab must not lose what closing the panel would save.
    addEventListener("pagehide", () => this.#show(null));
  }

  draw() {
    const { navigation, store, messages } = this.#page;
    if (!store.isLoaded) return;
    if (!this.#views) return this.#loadViews();
    if (navigation.card && store.tree.item(navigation.card)?.kind !== "card") {
      messages.show({ text: "That card is not on the board any more." });
      navigation.go(null);
    }
    if (navigation.place !== this.#place) this.#show(navigation.place);
    this.#content?.draw();
  }

  /** @param {Place | null} place */
  #show(place) {
    const { scene } = this.#page;
    const left = this.#place;
    const hadFocus = this.element.contains(document.activeElement);
    this.#place = place;
    this.#content?.dispose?.();
    this.#content = place ? this.#views?.makeContent(this.#page, place) : undefined;
    fill(this.element, this.#content?.element);
    this.element.hidden = !place;
    document.body.toggleAttribute("data-panel", place !== null);
    if (place) {
      this.element.setAttribute("aria-label", LABELS[place.view]);
      this.element.focus();
    }
    // Once this frame has laid the lanes out at their new width.
    queueMicrotask(() => {
      if (place?.view === "card") scene.reveal(place.card);
      else if (!place && hadFocus && left?.view === "card") scene.focus(left.card);
    });
  }

  /** They are fetched once the board is on the screen, so that it does not wait for them. */
  #loadViews() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    const { frames, messages } = this.#page;
    setTimeout(async () => {
      try {
        this.#views = await import("./content.js");
        frames.request();
      } catch {
        messages.show({
          text: "Part of the page did not load. Reload it to open cards.",
          isProblem: true,
        });
      }
    });
  }
}
