/** @import { PeerDrag } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { GhostPosition, Marker } from "./ghost-position.js" */

import { formatNumber, t } from "../../language/text.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { fill, h, setAttribute } from "../../lib/dom.js";
import { centre, translate } from "../../lib/geometry.js";
import { Glide } from "../../lib/glide.js";
import { EASE_OUT, prefersReducedMotion } from "../../lib/motion.js";
import { shorten } from "../../lib/text.js";
import { ARCHIVE } from "../../model/protocol.js";
import { kindOfOutside, titleOf } from "../../model/words.js";
import { icon } from "../widgets/icons.js";
import { dragWords } from "./drag-words.js";

/** @typedef {Pick<Page, "following" | "layout" | "locator" | "presence" | "roster" | "store">} GhostNeeds */

const LEAVE_MS = 240;

/** Another person's drag: a card in their colour with their name, and a mark where it would land. */
export class Ghost {
  marker = h("div", { class: "marker", hidden: true });
  #services;
  #peer;
  #glide = new Glide();
  /** @type {string | undefined} */
  #item;
  #dragInputs = new ChangeDetector();
  #inputs = new ChangeDetector();
  #markerInputs = new ChangeDetector();

  /**
   * @param {GhostNeeds} services
   * @param {string} peer
   */
  constructor(services, peer) {
    this.#services = services;
    this.#peer = peer;
    this.element = h("div", { class: "ghost", "data-drag-of": peer });
    this.element.addEventListener("click", () => services.following.start(peer));
  }

  /**
   * @param {PeerDrag} drag
   * @param {GhostPosition} position
   * @param {Marker | undefined} marker
   * @param {number} time
   * @returns {boolean} Whether it is still on its way.
   */
  draw(drag, { point, edge, isLow }, marker, time) {
    this.#item = drag.items?.[0];
    this.#drawContent(drag);
    this.#drawMarker(marker);
    setAttribute(this.element, "data-edge", edge);
    setAttribute(this.element, "data-low", isLow);
    const report = this.#services.presence.pointers.get(this.#peer);
    const position = prefersReducedMotion() ? point : this.#glide.step(point, report, time);
    this.element.style.transform = translate(position);
    return position !== point;
  }

  /** Fades out towards its card, wherever that now is. */
  async leave() {
    this.marker.remove();
    this.element.removeAttribute("data-drag-of");
    const box = this.#services.locator.locate(this.#item ?? "")?.box;
    const isSeen = !this.element.hasAttribute("data-edge") && !prefersReducedMotion();
    if (box && isSeen) {
      const landing = { transform: translate(centre(box)), opacity: 0 };
      await this.element.animate(landing, { duration: LEAVE_MS, easing: EASE_OUT }).finished;
    }
    this.element.remove();
  }

  /** @param {PeerDrag} drag */
  #drawContent(drag) {
    const { store, presence, layout } = this.#services;
    const { items = [], outside = [], to, edit, proposal } = drag;
    const peer = presence.peers.get(this.#peer);
    if (!this.#dragInputs.changed(drag, peer, store.tree, layout.arrange)) return;
    // Among the lists, the marker shows the list. A list that the card is in already is no news.
    const namesList = (layout.arrange || edit) && to?.in !== store.tree.parent(items[0]);
    const { place, effects } = dragWords(
      store.tree,
      { to: namesList ? to : null, edit, effects: proposal?.effects },
      peer?.name ?? t("common.someone"),
    );
    const title =
      items.length > 0
        ? titleOf(store.tree, items[0])
        : t(`drag.outside.${kindOfOutside(outside)}`, { count: outside.length });
    const mark =
      to?.in === ARCHIVE
        ? "archive"
        : /** @type {const} */ ({
            copy: "plus",
            forbidden: "forbidden",
            move: undefined,
            cancel: undefined,
          })[proposal?.operation ?? "move"];
    if (!this.#inputs.changed(peer, title, items.length, mark, place, effects)) return;
    for (const element of [this.element, this.marker]) {
      setAttribute(element, "data-color", peer?.color);
      setAttribute(element, "data-forbidden", mark === "forbidden");
    }
    const count =
      items.length > 1 && h("span", { class: "preview-count" }, formatNumber(items.length));
    const name = h(
      "span",
      { class: "name-tag" },
      mark && icon(mark),
      h("span", {}, (peer && this.#services.roster.nameOf(peer)) ?? t("common.someone")),
    );
    const card = h(
      "div",
      { class: "ghost-card", "data-stack": items.length > 1 },
      h("span", { dir: "auto" }, shorten(title, 80)),
      count,
    );
    const lines = [place, effects].flatMap((line) => (line ? h("div", {}, line) : []));
    fill(
      this.element,
      card,
      name,
      lines.length > 0 && h("div", { class: "ghost-words" }, ...lines),
    );
  }

  /** @param {Marker | undefined} marker */
  #drawMarker(marker) {
    const { x = 0, y = 0, width = 0, height = 0 } = marker?.box ?? {};
    if (!this.#markerInputs.changed(marker?.shape, x, y, width, height)) return;
    this.marker.hidden = !marker;
    setAttribute(this.marker, "data-shape", marker?.shape);
    Object.assign(this.marker.style, {
      transform: translate({ x, y }),
      width: `${width}px`,
      height: `${height}px`,
    });
  }
}
