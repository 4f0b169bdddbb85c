/** @import { Point } from "../lib/geometry.js" */
/** @import { Page } from "../page.js" */
import { t } from "../language/text.js";
import { closest, h, setAttribute } from "../lib/dom.js";
import { distance, pointOf, translate } from "../lib/geometry.js";
import { itemAt } from "../views/cells/slots.js";

/** @typedef {Pick<Page, "messages" | "store" | "votes">} DotDragNeeds */

const TRAVEL = 5;

/**
 * Lets a person drag their dots with a mouse or a finger: from the tray to a card, from one card to
 * another, or back to the tray. A dot is no item, so this is no drag that others see.
 * @param {DotDragNeeds} services
 */
export function dragDots(services) {
  // Capturing, so that a press on a dot does not lift the card under it.
  addEventListener(
    "pointerdown",
    (event) => {
      const dot = closest(event.target, ".dot[data-own]");
      if (!dot || event.button !== 0 || !services.votes.isOpen) return;
      event.stopPropagation();
      event.preventDefault();
      carry(services, dot, event);
    },
    true,
  );
}

/**
 * @param {DotDragNeeds} services
 * @param {HTMLElement} dot
 * @param {PointerEvent} down
 */
function carry({ messages, store, votes }, dot, down) {
  const off = dot.dataset.on;
  const inHand = h("span", { class: "dot dot-in-hand", "data-own": true });
  const carrying = new AbortController();
  const options = { signal: carrying.signal, capture: true };
  /** @type {HTMLElement | null} */
  let target = null;

  /** @param {Point} [point] */
  const aim = (point) => {
    const under = point ? document.elementFromPoint(point.x, point.y) : null;
    const found = closest(under, "[data-item], .meeting-bar");
    const takesDot =
      found?.matches(".meeting-bar") || store.tree.item(itemAt(found) ?? "")?.kind === "card";
    target?.removeAttribute("data-dot-target");
    target = takesDot ? found : null;
    target?.setAttribute("data-dot-target", "");
  };
  const end = () => {
    carrying.abort();
    aim();
    inHand.remove();
    setAttribute(dot, "data-carried", false);
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const point = pointOf(event);
    if (event.pointerId !== down.pointerId) return;
    if (!inHand.isConnected && distance(pointOf(down), point) < TRAVEL) return;
    if (!inHand.isConnected) {
      document.body.append(inHand);
      // The click that follows then goes to no card.
      document.body.setPointerCapture(down.pointerId);
      setAttribute(dot, "data-carried", true);
    }
    inHand.style.transform = translate(point);
    aim(point);
  };
  /** @param {PointerEvent} event */
  const drop = (event) => {
    if (event.pointerId !== down.pointerId) return;
    if (target) votes.cast({ on: itemAt(target), off });
    else if (!inHand.isConnected && !off) messages.show({ text: t("votes.hint") });
    end();
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", drop, options);
  addEventListener("pointercancel", end, options);
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), options);
}
