// Where another person's drag is on this screen, which may be of any size and scrolled anywhere.

/** @import { Box, Point } from "../../lib/geometry.js" */
/** @import { PeerDrag, PeerPointer } from "../../model/protocol.js" */
/** @import { Page } from "../../page.js" */
import {
  centre,
  clamp,
  distance,
  fromThousandths,
  intersection,
  nearest,
} from "../../lib/geometry.js";
import { BOARD } from "../../model/protocol.js";

/** @typedef {"left" | "right" | "top" | "bottom"} Edge */
/** @typedef {{point: Point, edge?: Edge}} Sighting */
/** @typedef {{box: Box, shape: "line" | "outline"}} Marker */

/** A drag this little beyond the view still counts as in it. */
const LEEWAY = 8;
/** From a ghost's centre to its side. It stays this far inside the view, so that its name shows. */
const GHOST_REACH = 112;

/**
 * A drag that is out of view is sighted at the edge that it lies beyond.
 * @param {Page} page
 * @param {PeerDrag} drag
 * @param {PeerPointer | undefined} pointer
 * @returns {Sighting | undefined}
 */
export function sight(page, drag, pointer) {
  const found = findPoint(page, drag, pointer);
  if (!found) return undefined;
  const view = visiblePart(page, found.container);
  const point = nearest(view, found.point);
  if (distance(point, found.point) <= LEEWAY) {
    return {
      point: {
        x: clamp(point.x, view.x + GHOST_REACH, view.x + view.width - GHOST_REACH),
        y: found.point.y,
      },
    };
  }
  if (point.x !== found.point.x) return { point, edge: point.x > found.point.x ? "left" : "right" };
  return { point, edge: point.y > found.point.y ? "top" : "bottom" };
}

/**
 * Where a drag would land, if that is in view.
 * @param {Page} page
 * @param {PeerDrag} drag
 * @returns {Marker | undefined}
 */
export function findMarker(page, { to }) {
  if (!to) return undefined;
  const gap = page.scene.lanes.get(to.in)?.gapBox(to);
  const host = gap ? undefined : page.scene.locate(to.in);
  const box = gap ?? host?.box;
  if (!box) return undefined;
  const line = to.in === BOARD ? { ...box, width: 0 } : { ...box, height: 0 };
  const shown = intersection(gap ? line : box, visiblePart(page, host?.lane.container ?? to.in));
  return shown.width < 0 || shown.height < 0
    ? undefined
    : { box: shown, shape: gap ? "line" : "outline" };
}

/**
 * By its pointer; or, for a keyboard or a terminal, by its aim; or else by what it has lifted.
 * @param {Page} page
 * @param {PeerDrag} drag
 * @param {PeerPointer | undefined} pointer
 */
function findPoint({ scene }, { to, items = [] }, pointer) {
  const under = pointer && scene.locate(pointer[0]);
  if (under)
    return {
      point: fromThousandths(under.box, pointer[1], pointer[2]),
      container: under.lane.container,
    };
  const gap = to && scene.lanes.get(to.in)?.gapBox(to);
  if (gap)
    return { point: to.in === BOARD ? { x: gap.x, y: gap.y + 40 } : centre(gap), container: to.in };
  const place = scene.locate(to?.in ?? "") ?? scene.locate(items[0] ?? "");
  return place && { point: centre(place.box), container: place.lane.container };
}

/**
 * @param {Page} page
 * @param {string} container
 * @returns {Box}
 */
function visiblePart({ scene, navigation }, container) {
  const [board, own] = [BOARD, container].map(
    (id) => scene.lanes.get(id)?.viewport ?? new DOMRect(),
  );
  if (container === navigation.card) return own;
  return { x: board.x, width: board.width, y: own.y, height: own.height };
}
