/** @import { Point } from "../../lib/geometry.js" */
/** @import { PeerPointer } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { fromThousandths } from "../../lib/axis.js";
import { ChangeDetector } from "../../lib/change-detector.js";
import { systemClock, Timer } from "../../lib/clock.js";
import { h, setAttribute, setText } from "../../lib/dom.js";
import { distance, nearest, translate } from "../../lib/geometry.js";
import { Glide } from "../../lib/glide.js";
import { KeyedList } from "../../lib/keyed-list.js";
import { prefersReducedMotion } from "../../lib/motion.js";
import { icon } from "../widgets/icons.js";

/**
 * @typedef {Pick<Page, "following" | "frames" | "locator" | "preferences" | "presence" | "roster"
 *   | "store">} PointerLayerNeeds
 */

const MOST_DRAWN = 32;
/** A pointer fades out when it has been still for this long. */
const STILL_MS = 4_000;

/** Other people's pointers outside their drags, each over the same card or list as on their screen. */
export class PointerLayer {
  element = h("div", { class: "drag-layer pointer-layer", "aria-hidden": "true" });
  #services;
  /** By peer. @type {KeyedList<string, PointerView>} */
  #pointers = new KeyedList({
    create: (peer) => {
      const view = new PointerView(peer);
      this.element.append(view.element);
      return view;
    },
    dispose: (view) => view.dispose(),
  });

  /** @param {PointerLayerNeeds} services */
  constructor(services) {
    this.#services = services;
  }

  /** @param {number} time */
  draw(time) {
    const { presence, roster, frames } = this.#services;
    const found = this.#measure();
    this.#pointers.update(found.map(({ peer }) => peer)).forEach((view, index) => {
      const { peer: id, report, point } = found[index];
      const peer = presence.peers.get(id);
      view.label(peer ? roster.nameOf(peer) : "", peer?.color);
      if (view.move(point, report, time)) frames.request();
    });
  }

  /** Those in view. Whoever this person follows comes first, and shows even if the rest are hidden. */
  #measure() {
    const { presence, store, preferences, locator, following } = this.#services;
    const others = preferences.showsPointers
      ? [...presence.pointers.keys(), ...presence.anchors.keys()]
      : [];
    const found = [];
    for (const peer of new Set([following.leader ?? "", ...others])) {
      const [pointer, anchor] = [presence.pointers.get(peer), presence.anchors.get(peer)];
      const report = pointer ?? anchor;
      if (!report || peer === store.peer || presence.drags.has(peer)) continue;
      const under = pointer && locator.locate(pointer[0], anchor?.[0]);
      const view = pointer ? under?.view : locator.view(report[0]);
      if (!view) continue;
      const point = fromThousandths(under?.box ?? view.list.viewport, report[1], report[2]);
      if (distance(nearest(view.visibleBox, view.spotAt(point).point), point) > 0) continue;
      if (found.push({ peer, report, point }) === MOST_DRAWN) break;
    }
    return found;
  }
}

class PointerView {
  #name = h("span", { class: "name-tag" });
  #glide = new Glide();
  #reports = new ChangeDetector();
  #stillness = new Timer(systemClock);

  /** @param {string} peer */
  constructor(peer) {
    const attributes = { class: "pointer", "data-pointer-of": peer };
    this.element = h("div", attributes, icon("pointer"), this.#name);
  }

  /**
   * @param {string} name
   * @param {number | undefined} color
   */
  label(name, color) {
    setText(this.#name, name);
    setAttribute(this.element, "data-color", color);
  }

  /**
   * @param {Point} goal
   * @param {PeerPointer} report
   * @param {number} time
   * @returns {boolean} Whether it is still on its way.
   */
  move(goal, report, time) {
    if (this.#reports.changed(report)) {
      setAttribute(this.element, "data-still", false);
      this.#stillness.start(STILL_MS, () => setAttribute(this.element, "data-still", true));
    }
    const position = prefersReducedMotion() ? goal : this.#glide.step(goal, report, time);
    this.element.style.transform = translate(position);
    return position !== goal;
  }

  dispose() {
    this.#stillness.stop();
    this.element.remove();
  }
}
