/** @import { Page } from "../../page.js" */
import { h, setAttribute, setText } from "../../lib/dom.js";
import { Ghost } from "./ghost.js";
import { Preview } from "./preview.js";
import { findMarker, sight } from "./sighting.js";

/** More than these are counted and not drawn. */
const MOST_DRAWN = { inView: 24, atEdge: 8 };
const LONGEST_FRAME_MS = 34;

/** Everyone's drags, above the board. It takes no pointer events and moves no card. */
export class DragLayer {
  #page;
  #markers = h("div");
  #others = h("div");
  #rest = h("div", { class: "more-drags", hidden: true });
  /** @type {Map<string, Ghost>} */
  #ghosts = new Map();
  /** @type {Preview | undefined} */
  #preview;
  #lastTime = 0;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.element = h(
      "div",
      { class: "drag-layer", "aria-hidden": "true" },
      this.#markers,
      this.#others,
      this.#rest,
    );
    page.drags.lifted.on(() => {
      if (this.#preview || !page.drags.current) return;
      this.#preview = new Preview(page, page.drags.current);
      this.element.append(this.#preview.element);
    });
    page.drags.ended.on(({ drag, landed }) => {
      const preview = this.#preview;
      this.#preview = undefined;
      if (drag.input === "keyboard") page.scene.focus(landed[0] ?? drag.items[0]);
      preview?.finish(landed);
    });
  }

  /** @param {number} time */
  draw(time) {
    const { presence, store, drags, frames } = this.#page;
    const elapsed = Math.max(0, Math.min(time - this.#lastTime, LONGEST_FRAME_MS));
    this.#lastTime = time;
    const drawn = this.#sightDrags();
    this.#preview?.draw();
    setAttribute(document.body, "data-dragging", drags.current?.input);
    setAttribute(document.body, "data-color", presence.peers.get(store.peer)?.color);

    for (const [peer, ghost] of this.#ghosts) {
      if (drawn.has(peer)) continue;
      ghost.leave();
      this.#ghosts.delete(peer);
    }
    for (const [peer, { drag, sighting, marker }] of drawn) {
      const ghost = this.#ghosts.get(peer) ?? this.#addGhost(peer);
      if (ghost.draw(drag, sighting, marker, elapsed)) frames.request();
    }
    const rest = presence.drags.size - Number(presence.drags.has(store.peer)) - drawn.size;
    setAttribute(this.#rest, "hidden", rest === 0);
    setText(this.#rest, `${rest} ${drawn.size > 0 ? "more " : ""}dragging`);
  }

  /** All the measuring, ahead of any writing. */
  #sightDrags() {
    const { presence, store } = this.#page;
    const room = { ...MOST_DRAWN };
    const drawn = new Map();
    for (const [peer, drag] of presence.drags) {
      const sighting =
        peer === store.peer ? undefined : sight(this.#page, drag, presence.pointers.get(peer));
      if (!sighting || room[sighting.edge ? "atEdge" : "inView"]-- <= 0) continue;
      drawn.set(peer, { drag, sighting, marker: findMarker(this.#page, drag) });
    }
    return drawn;
  }

  /** @param {string} peer */
  #addGhost(peer) {
    const ghost = new Ghost(this.#page, peer);
    this.#ghosts.set(peer, ghost);
    this.#markers.append(ghost.marker);
    this.#others.append(ghost.element);
    return ghost;
  }
}
