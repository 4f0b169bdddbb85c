/** @import { Page } from "../page.js" */

import { t } from "../language/text.js";
import { closest, isTextInput } from "../lib/dom.js";
import { centre, pointOf } from "../lib/geometry.js";
import { CARD_TYPE } from "../model/protocol.js";
import { BASE } from "../sync/api.js";
import { describeOutside } from "../transfer/receiver.js";
import { represent } from "../transfer/representations.js";
import { itemAt, slotAt } from "../views/cells/slots.js";

/**
 * @typedef {Pick<Page, "drags" | "dropTargets" | "id" | "messages" | "receiver" | "selection"
 *   | "store">} NativeInputNeeds
 */

/** A `dragleave` that no `dragover` follows for this long has left the window. */
const LEFT_AFTER_MS = 150;

/** Feeds the drag session from the browser's own drags: in from outside, and out by a grip. */
export class NativeInput {
  #services;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #leaving;

  /** @param {NativeInputNeeds} services */
  constructor(services) {
    this.#services = services;
    addEventListener("dragstart", (event) => this.#start(event));
    addEventListener("dragenter", (event) => this.#over(event));
    addEventListener("dragover", (event) => this.#over(event));
    addEventListener("dragleave", (event) => this.#leave(event));
    addEventListener("drop", (event) => this.#drop(event));
    addEventListener("dragend", () => this.#cancel());
  }

  /** @param {DragEvent} event */
  #start(event) {
    const { id, store, selection, drags } = this.#services;
    const grip = closest(event.target, ".grip");
    const card = itemAt(grip);
    const transfer = event.dataTransfer;
    if (!grip || !card || !transfer) return;
    const items = selection.including(card);
    const representations = represent(store.tree, items, { server: BASE.href, board: id });
    for (const [type, data] of Object.entries(representations)) transfer.setData(type, data);
    transfer.effectAllowed = "all";
    const face = closest(grip, "[data-item]") ?? grip;
    const { x, y } = face.getBoundingClientRect();
    transfer.setDragImage(face, event.clientX - x, event.clientY - y);
    drags.lift("native", { items, point: pointOf(event), origin: slotAt(grip)?.cell });
  }

  /**
   * @param {DragEvent} event
   * @returns {boolean} Whether this page handles the drag.
   */
  #over(event) {
    const { drags, store, messages } = this.#services;
    const transfer = event.dataTransfer;
    if (!transfer) return false;
    clearTimeout(this.#leaving);
    const isPlainText = !transfer.types.some((type) => type === "Files" || type === CARD_TYPE);
    if (isPlainText && isTextInput(event.target)) {
      this.#cancel();
      return false;
    }
    // This is needed for a refused drop too, or the browser would open the dropped file.
    event.preventDefault();
    if (!drags.current) drags.lift("native", { outside: describeOutside(transfer) });
    const drag = drags.current;
    if (drag?.input !== "native") {
      transfer.dropEffect = "none";
      if (store.isLoaded && !store.canEdit) messages.announce(t("common.viewOnly"));
      return false;
    }
    drag.point = positionOf(event);
    drags.askCopy(event.altKey);
    // If someone else moved the card, the drop must still fire, so that a notice can offer choices.
    const isRefused = drags.outcome.operation === "forbidden" && drag.movedBy.size === 0;
    transfer.dropEffect = isRefused ? "none" : allowedEffect(transfer, drags.isCopy);
    return true;
  }

  /** @param {DragEvent} event */
  #leave(event) {
    // Safari never says what was entered instead (WebKit bug 66547), hence the wait.
    if (event.relatedTarget) return;
    const { drags } = this.#services;
    clearTimeout(this.#leaving);
    this.#leaving = setTimeout(() => {
      if (drags.current?.input !== "native") return;
      if (drags.current.outside.length > 0) return drags.cancel();
      Object.assign(drags.current, { point: undefined, at: undefined, anchor: undefined });
      drags.aimAt(null);
    }, LEFT_AFTER_MS);
  }

  /** @param {DragEvent} event */
  #drop(event) {
    const { drags, dropTargets, receiver } = this.#services;
    const transfer = event.dataTransfer;
    if (!transfer || !this.#over(event)) return;
    dropTargets.aimNow();
    if (drags.current?.items.length) drags.drop();
    else drags.drop((to, { zone }) => receiver.receive(transfer, to, zone === "cover"));
  }

  #cancel() {
    if (this.#services.drags.current?.input === "native") this.#services.drags.cancel();
  }
}

/**
 * A browser cancels a drop whose effect its source does not allow. A move comes last, since the
 * source then deletes its own.
 * @param {DataTransfer} transfer
 * @param {boolean} isCopy
 */
function allowedEffect({ effectAllowed }, isCopy) {
  if (effectAllowed === "move") return "move";
  if (effectAllowed === "link" || effectAllowed === "linkMove") return "link";
  return isCopy || effectAllowed === "copy" || effectAllowed === "copyLink" ? "copy" : "move";
}

/**
 * A drop that an extension or an assistive tool makes has an element but no position.
 * @param {DragEvent} event
 */
function positionOf(event) {
  const isPlaceless = event.clientX === 0 && event.clientY === 0;
  return isPlaceless && event.target instanceof Element
    ? centre(event.target.getBoundingClientRect())
    : pointOf(event);
}
