// Where another person's drag is on this screen, which may be of any size and scrolled anywhere.

/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { PeerDrag, PeerPointer } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import { fromThousandths, INLINE, slice } from "../../lib/axis.js";
import { centre, clamp, distance, intersection, nearest } from "../../lib/geometry.js";

/** @typedef {Pick<Page, "layout" | "locator">} GhostPositionNeeds */
/** @typedef {"left" | "right" | "top" | "bottom"} Edge */
/** @typedef {{point: Point, edge?: Edge}} GhostPosition */
/** @typedef {{box: Box, shape: "line" | "outline"}} Marker */

/** A drag this little beyond the view still counts as in it. */
const LEEWAY = 8;
/** From a ghost's centre to its side. It stays this far inside the view, so that its name shows. */
const GHOST_REACH = 112;
/** How far down the gap between two lists a ghost is drawn. */
const LIST_GAP_DEPTH = 40;

/**
 * A drag that is out of view is put at the edge that it lies beyond.
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 * @param {PeerPointer | undefined} pointer
 * @returns {GhostPosition | undefined}
 */
export function findGhostPosition(services, drag, pointer) {
  const found = findPoint(services, drag, pointer);
  if (!found) return undefined;
  const visible = found.view.visibleBox;
  const point = nearest(visible, found.point);
  if (distance(point, found.point) <= LEEWAY) {
    const x = clamp(point.x, visible.x + GHOST_REACH, visible.x + visible.width - GHOST_REACH);
    return { point: { x, y: found.point.y } };
  }
  if (point.x !== found.point.x) return { point, edge: point.x > found.point.x ? "left" : "right" };
  return { point, edge: point.y > found.point.y ? "top" : "bottom" };
}

/**
 * Where a drag would land, if that is in view: a line in a cell, or an outline around a card.
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 * @returns {Marker | undefined}
 */
export function findMarker(services, drag) {
  const gap = findGap(services, drag);
  const target = gap ?? (drag.to && services.locator.locate(drag.to.in));
  if (!target) return undefined;
  const whole = gap ? slice(gap.view.list.axis, gap.box, 0, 0) : target.box;
  const box = intersection(whole, target.view.visibleBox);
  return box.width < 0 || box.height < 0 ? undefined : { box, shape: gap ? "line" : "outline" };
}

/**
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 */
function findGap({ layout, locator }, { to, edit }) {
  const view = to && locator.view(layout.cells.receiving(to, edit)?.key);
  return view ? { view, box: view.gapBox(to) } : undefined;
}

/**
 * Goes by the drag's pointer. A keyboard or a terminal has none, so then it goes by the aim, and
 * without an aim by the item that was lifted.
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 * @param {PeerPointer | undefined} pointer
 */
function findPoint(services, drag, pointer) {
  const { layout, locator } = services;
  const aimedCell = drag.to ? layout.cells.receiving(drag.to, drag.edit)?.key : undefined;
  const under = pointer && locator.locate(pointer[0], aimedCell);
  if (under) return { point: fromThousandths(under.box, pointer[1], pointer[2]), view: under.view };

  const gap = findGap(services, drag);
  if (gap?.view.list.axis === INLINE) {
    const { x, y } = slice(INLINE, gap.box, 0, 0);
    return { point: { x, y: y + LIST_GAP_DEPTH }, view: gap.view };
  }
  const found = gap ?? locator.locate(drag.to?.in ?? "") ?? locator.locate(drag.items?.[0] ?? "");
  return found && { point: centre(found.box), view: found.view };
}
