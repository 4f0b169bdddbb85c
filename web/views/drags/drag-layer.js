/** @import { Page } from "../../page.js" */
/** @import { GhostPositionNeeds } from "./ghost-position.js" */
/** @import { GhostNeeds } from "./ghost.js" */
/** @import { PreviewNeeds } from "./preview.js" */

import { t } from "../../language/text.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { Ghost } from "./ghost.js";
import { findGhostPosition, findMarker } from "./ghost-position.js";
import { Preview } from "./preview.js";

/**
 * @typedef {Pick<Page, "drags" | "focus" | "frames" | "presence" | "store"> & GhostNeeds
 *   & GhostPositionNeeds & PreviewNeeds} DragLayerNeeds
 */

/** More than these are counted and not drawn. */
const MOST_DRAWN = { inView: 24, atEdge: 8 };

/** Everyone's drags, above the board. It takes no pointer events and moves no card. */
export class DragLayer {
  #services;
  #markers = h("div");
  #others = h("div");
  #rest = h("div", { class: "more-drags", hidden: true });
  /** By peer. @type {KeyedList<string, Ghost>} */
  #ghosts = new KeyedList({
    create: (peer) => this.#addGhost(peer),
    dispose: (ghost) => ghost.leave(),
  });
  /** @type {Preview | undefined} */
  #preview;
  /** Reading `innerWidth` late in a frame could force a layout. */
  #windowWidth = innerWidth;

  /** @param {DragLayerNeeds} services */
  constructor(services) {
    this.#services = services;
    this.element = h(
      "div",
      { class: "drag-layer", "aria-hidden": "true" },
      this.#markers,
      this.#others,
      this.#rest,
    );
    addEventListener("resize", () => {
      this.#windowWidth = innerWidth;
    });
    services.drags.lifted.on(() => {
      if (this.#preview || !services.drags.current) return;
      this.#preview = new Preview(services, services.drags.current);
      this.element.append(this.#preview.element);
    });
    services.drags.ended.on(({ drag, landed }) => {
      const preview = this.#preview;
      this.#preview = undefined;
      const cell = landed.length > 0 ? drag.aim?.cell : preview?.origin;
      if (drag.input === "keyboard") services.focus.moveTo(landed[0] ?? drag.items[0], cell);
      preview?.finish(landed);
    });
  }

  /** @param {number} time */
  draw(time) {
    const { presence, store, drags, frames } = this.#services;
    const drawn = this.#measureDrags();
    this.#preview?.draw(this.#windowWidth);
    setAttribute(document.body, "data-dragging", drags.current?.input);
    setAttribute(document.body, "data-color", presence.peers.get(store.peer)?.color);

    this.#ghosts.update(drawn.map(({ peer }) => peer)).forEach((ghost, index) => {
      const { drag, position, marker } = drawn[index];
      if (ghost.draw(drag, position, marker, time)) frames.request();
    });
    const rest = presence.dragCount - Number(presence.drags.has(store.peer)) - drawn.length;
    setAttribute(this.#rest, "hidden", rest === 0);
    setText(this.#rest, t(drawn.length > 0 ? "drag.moreUnseen" : "drag.unseen", { count: rest }));
  }

  /** Measures every drag before any is drawn, so that the browser lays out once. */
  #measureDrags() {
    const { presence, store } = this.#services;
    const room = { ...MOST_DRAWN };
    const drawn = [];
    for (const [peer, drag] of presence.drags) {
      const position =
        peer === store.peer
          ? undefined
          : findGhostPosition(
              this.#services,
              drag,
              presence.pointers.get(peer),
              presence.anchors.get(peer),
            );
      if (!position || room[position.edge ? "atEdge" : "inView"]-- <= 0) continue;
      drawn.push({ peer, drag, position, marker: findMarker(this.#services, drag) });
    }
    return drawn;
  }

  /** @param {string} peer */
  #addGhost(peer) {
    const ghost = new Ghost(this.#services, peer);
    this.#markers.append(ghost.marker);
    this.#others.append(ghost.element);
    return ghost;
  }
}
