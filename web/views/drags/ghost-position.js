// Where another person's drag is on this screen, which may be of any size and scrolled anywhere.

/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { PeerDrag, PeerPointer } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
/** @import { CellView } from "../cells/cell-view.js" */
/** @import { Spot } from "../cells/locator.js" */
import { INLINE, slice } from "../../lib/axis.js";
import { centre, clamp, distance, intersection, nearest } from "../../lib/geometry.js";
import { indexIn } from "../../lib/index-in.js";

/** @typedef {Pick<Page, "layout" | "locator">} GhostPositionNeeds */
/** @typedef {"left" | "right" | "top" | "bottom"} Edge */
/** @typedef {{point: Point, edge?: Edge, isLow?: boolean}} GhostPosition `isLow` leaves no room under it. */
/** @typedef {{box: Box, shape: "line" | "outline"}} Marker */

/** A drag this little beyond the view still counts as in it. */
const LEEWAY = 8;
/** From a ghost's centre to its side. It stays this far inside the view, so that its name shows. */
const GHOST_REACH = 112;
/** From a ghost's centre to the foot of the words under it. */
const WORDS_REACH = 72;
/** How far down the gap between two lists a ghost is drawn. */
const LIST_GAP_DEPTH = 40;

/**
 * A drag that is out of view is put at the edge that it lies beyond.
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 * @param {PeerPointer | undefined} pointer
 * @param {PeerPointer} [anchor]
 * @returns {GhostPosition | undefined}
 */
export function findGhostPosition(services, drag, pointer, anchor) {
  const found = findPoint(services, drag, pointer, anchor);
  if (!found) return undefined;
  const { visible } = found;
  const point = nearest(visible, found.point);
  if (distance(point, found.point) <= LEEWAY) {
    const x = clamp(point.x, visible.x + GHOST_REACH, visible.x + visible.width - GHOST_REACH);
    return {
      point: { x, y: found.point.y },
      isLow: point.y > visible.y + visible.height - WORDS_REACH,
    };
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
  const { cell, view, gap } = findAim(services, drag);
  if (view && gap) return markerIn(view, slice(view.list.axis, gap, 0, 0), "line");
  if (view && cell?.order && drag.edit?.fields?.due !== undefined)
    return markerIn(view, view.list.viewport, "outline");
  const target = drag.to && services.locator.locate(drag.to.in);
  return target ? markerIn(target.view, target.box, "outline") : undefined;
}

/**
 * @param {CellView} view
 * @param {Box} whole
 * @param {Marker["shape"]} shape
 */
function markerIn(view, whole, shape) {
  const box = intersection(intersection(whole, view.visibleBox), view.list.viewport);
  return box.width < 0 || box.height < 0 ? undefined : { box, shape };
}

/**
 * The cell that a drag would land in, and the gap there if this view shows the order that it names.
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 */
function findAim({ layout: { cells }, locator }, { to, edit, items }) {
  const cell = to || edit ? cells.receiving(to, edit, items?.[0]) : undefined;
  const view = locator.view(cell?.key);
  const hasGap = to && cell && (cell.drop.to || indexIn(cell.items, to.in) >= 0);
  return { cell, view, gap: hasGap ? view?.gapBox({ to }) : undefined };
}

/**
 * Goes by the drag's pointer, if its person has the same view. A keyboard or a terminal has none, so
 * then it goes by the aim, and without an aim by the item that was lifted.
 * @param {GhostPositionNeeds} services
 * @param {PeerDrag} drag
 * @param {PeerPointer | undefined} pointer
 * @param {PeerPointer | undefined} anchor
 * @returns {Spot | undefined}
 */
function findPoint(services, drag, pointer, anchor) {
  const { layout, locator } = services;
  const { cell, view, gap } = findAim(services, drag);
  const pointed = locator.spotOf(pointer, anchor, cell?.key);
  if (pointed) return pointed;

  if (view && gap && view.list.axis === INLINE) {
    const { x, y } = slice(INLINE, gap, 0, 0);
    return view.spotAt({ x, y: y + LIST_GAP_DEPTH });
  }
  if (view && gap) return view.spotAt(centre(gap));
  const item = drag.items?.[0] ?? "";
  // The lane or the day that the card would go to, if it is not there yet.
  if (cell?.admits && indexIn(cell.items, item) < 0)
    return view ? view.spotAt(centre(view.list.viewport)) : locator.standIn?.(cell.key);
  const found = locator.locate(drag.to?.in ?? "") ?? locator.locate(item, cell?.key);
  if (found) return found.view.spotAt(centre(found.box));
  return locator.standIn?.((cell ?? layout.cells.showing(item))?.key);
}
