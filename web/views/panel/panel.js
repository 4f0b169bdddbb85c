/** @import { Place } from "../../actions/navigation.js" */
/** @import { Page } from "../../page.js" */
/** @import { ActivityViewNeeds } from "./activity-view.js" */
/** @import { ArchiveViewNeeds } from "./archive-view.js" */
/** @import { CardEditorNeeds } from "./card-editor.js" */

import { t } from "../../language/text.js";
import { fill, h } from "../../lib/dom.js";
import { ActivityView } from "./activity-view.js";
import { ArchiveView } from "./archive-view.js";
import { CardEditor } from "./card-editor.js";

/**
 * @typedef {Pick<Page, "focus" | "locator" | "messages" | "navigation" | "offlineCopy" | "store">
 *   & ActivityViewNeeds & ArchiveViewNeeds & CardEditorNeeds} PanelNeeds
 */

/**
 * The panel's content, or a part of it.
 * @typedef {{element: HTMLElement, draw: () => void, dispose?: () => void}} Section
 */

/** Stands beside the board and not over it, so that drags cross between the two. */
export class Panel {
  element = h("aside", { class: "panel", tabindex: -1, hidden: true });
  #services;
  /** @type {Place | null} */
  #place = null;
  /** @type {Section | undefined} */
  #content;

  /** @param {PanelNeeds} services */
  constructor(services) {
    this.#services = services;
  }

  draw() {
    const { navigation, store, messages } = this.#services;
    if (!store.isLoaded) return;
    if (navigation.card && store.tree.item(navigation.card)?.kind !== "card") {
      // The card may be newer than the copy.
      if (this.#services.offlineCopy.isStale) return;
      messages.show({ text: t("panel.cardGone") });
      navigation.go(null);
    }
    if (navigation.place !== this.#place) this.#show(navigation.place);
    this.#content?.draw();
  }

  /** @param {Place | null} place */
  #show(place) {
    const { locator, focus } = this.#services;
    const left = this.#place;
    const hadFocus = this.element.contains(document.activeElement);
    this.#place = place;
    this.#content?.dispose?.();
    this.#content = place ? this.#makeContent(place) : undefined;
    fill(this.element, this.#content?.element);
    this.element.hidden = !place;
    document.body.toggleAttribute("data-panel", place !== null);
    if (place) {
      this.element.setAttribute("aria-label", t(`panel.view.${place.view}`));
      this.element.focus();
    }
    // Once this frame has laid the lists out at their new width.
    queueMicrotask(() => {
      if (place?.view === "card") locator.reveal(place.card);
      else if (!place && hadFocus && left?.view === "card") focus.moveTo(left.card);
    });
  }

  /** @param {Place} place */
  #makeContent(place) {
    if (place.view === "card") return new CardEditor(this.#services, place.card);
    return place.view === "archive"
      ? new ArchiveView(this.#services)
      : new ActivityView(this.#services);
  }
}
