/** @import { Point } from "../lib/geometry.js" */
/** @import { PeerPointer } from "../model/protocol.js" */
/** @import { Page } from "../page.js" */
import { toThousandths } from "../lib/axis.js";
import { systemClock, Timer } from "../lib/clock.js";
import { closest } from "../lib/dom.js";
import { centre, pointOf } from "../lib/geometry.js";
import { throttle } from "../lib/throttle.js";

/** @typedef {{at: PeerPointer | null, anchor?: PeerPointer}} Pointing */

const INTERVAL_MS = 100;
/** Others have faded a pointer out by then. Taking it away leaves its place to one that moves. */
const REST_MS = 8_000;
/** A note in a stack is no row of a cell, and other screens find its card more easily. */
const ROW = "[data-cell] > [data-item]";
/** @type {Pointing} */
const NOWHERE = { at: null };

/**
 * Tells the others where this person points outside a drag: with the mouse, or with the keyboard's
 * focus. Someone who is alone sends nothing.
 * @param {Pick<Page, "connection" | "drags" | "locator" | "preferences" | "presence">} services
 */
export function sharePointer({ connection, drags, locator, preferences, presence }) {
  /** @type {Point | undefined} */
  let point;
  let sent = JSON.stringify(NOWHERE);
  const rest = new Timer(systemClock);

  const send = throttle(INTERVAL_MS, () => {
    if (drags.current) return;
    const isShown = preferences.showsOwnPointer && presence.peers.size > 1;
    const pointing = point && isShown ? pointingAt(locator, point) : NOWHERE;
    const text = JSON.stringify(pointing);
    if (text !== sent) connection.send({ type: "point", ...pointing });
    sent = text;
  });
  /** @param {Point} [to] */
  const move = (to) => {
    point = to;
    send();
    if (to) rest.start(REST_MS, move);
  };

  addEventListener("pointermove", (event) => event.pointerType === "touch" || move(pointOf(event)));
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element && target.matches(".card:focus-visible"))) return;
    move(centre(target.getBoundingClientRect()));
  });
  // Scrolling brings something else under a mouse that lies still.
  addEventListener("scroll", () => point && move(point), true);
  document.documentElement.addEventListener("pointerleave", () => move());
  document.addEventListener("visibilitychange", () => move());
  // The server hides a pointer at the end of a drag, and of a connection.
  for (const ended of [drags.ended, connection.changed]) {
    ended.on(() => {
      sent = JSON.stringify(NOWHERE);
    });
  }
}

/**
 * @param {Page["locator"]} locator
 * @param {Point} point
 * @returns {Pointing}
 */
function pointingAt(locator, point) {
  const under = document.elementFromPoint(point.x, point.y);
  const row = closest(under, ROW);
  const item = row?.dataset.item;
  const view = [...locator.views].find(({ list }) => list.scroller.contains(under));
  return {
    at: row && item ? [item, ...toThousandths(row.getBoundingClientRect(), point)] : null,
    anchor: view?.anchorAt(point),
  };
}
