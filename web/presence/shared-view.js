// Keeps a follower's page looking like the leader's.

/** @import { Status } from "../model/status.js" */
/** @import { Page } from "../page.js" */
import { withParameters } from "../actions/address.js";
import { closest } from "../lib/dom.js";
import { distance, nearest } from "../lib/geometry.js";
import { throttle } from "../lib/throttle.js";
import { readScrollMarks, scrollToMarks } from "./scroll-marks.js";

const INTERVAL_MS = 100;
/** A view may load late, and a long list corrects itself as its cards are measured. */
const SETTLING_MS = 1_500;
const LEAVING_KEYS = /^(Arrow|Page|Home|End|Escape)/;

/**
 * Tells followers what this page shows. Nobody else learns what its person searches for.
 * @param {Pick<Page, "address" | "following" | "frames" | "locator" | "status">} services
 */
export function shareView({ address, following, frames, locator, status }) {
  const share = throttle(INTERVAL_MS, () => {
    if (following.followerCount === 0) return;
    status.set({ view: viewOf(address.query), scroll: readScrollMarks(locator) });
  });
  const shareIfFollowed = () => following.followerCount > 0 && share();
  frames.draw.on(shareIfFollowed);
  // Not every part that scrolls asks for a frame.
  addEventListener("scroll", shareIfFollowed, true);
  following.changed.on(() => {
    if (following.followerCount === 0) status.set({ view: undefined, scroll: undefined });
  });
  share();
}

/**
 * Takes the leader's view, open card and scrolling, until this person moves by themselves.
 * @param {Pick<Page, "address" | "drags" | "following" | "frames" | "locator" | "navigation"
 *   | "presence" | "store">} services
 */
export function takeLeadersView(services) {
  const { address, following, frames, locator, navigation, presence, store } = services;
  /** @type {Status | undefined} */
  let taken;
  let takenAt = 0;
  /** The query as following left it. Another one is this person's own doing. */
  let query = "";
  let isTaking = false;

  const take = () => {
    const status = presence.statuses.get(following.leader ?? "");
    // The leader says what they see only once they know that they are followed.
    if (status === taken || !status?.scroll) return;
    [taken, takenAt, isTaking] = [status, performance.now(), true];
    const { open = "", view } = status;
    if (view !== undefined) address.replace(withParameters(view, { card: navigation.card }));
    if (store.tree.item(open)?.kind === "card") navigation.openCard(open);
    else if (navigation.card) navigation.go(null);
    [query, isTaking] = [viewOf(address.query), false];
    frames.request();
  };
  const restart = () => {
    if (taken === presence.statuses.get(following.leader ?? "")) return;
    [taken, query] = [undefined, viewOf(address.query)];
    take();
  };
  presence.statusesChanged.on(take);
  following.changed.on(restart);
  address.changed.on(() => {
    if (taken && !isTaking && viewOf(address.query) !== query) following.stop();
  });
  frames.beforeDraw.on((time) => {
    if (!following.leader) return;
    if (taken?.scroll && time - takenAt < SETTLING_MS) {
      scrollToMarks(locator, taken.scroll);
      frames.request();
    }
    revealHand(services, following.leader);
  });
  stopOnOwnMove(services);
  take();
}

/**
 * A smaller window shows only a part of the leader's, so it goes to the part that they point at.
 * @param {Pick<Page, "locator" | "presence">} services
 * @param {string} leader
 */
function revealHand({ locator, presence }, leader) {
  const [pointer, anchor] = [presence.pointers.get(leader), presence.anchors.get(leader)];
  const spot = locator.spotOf(pointer, anchor);
  if (pointer && spot && distance(nearest(spot.visible, spot.point), spot.point) > 0)
    locator.reveal(pointer[0], anchor?.[0]);
}

/** @param {Pick<Page, "drags" | "following">} services */
function stopOnOwnMove({ drags, following }) {
  const options = { capture: true, passive: true };
  for (const type of ["wheel", "pointerdown"])
    addEventListener(
      type,
      ({ target }) => closest(target, "main, .panel-header") && following.stop(),
      options,
    );
  addEventListener("keydown", ({ key }) => LEAVING_KEYS.test(key) && following.stop(), options);
  addEventListener("input", () => following.stop(), options);
  drags.lifted.on(() => following.stop());
}

/** @param {string} query */
function viewOf(query) {
  return withParameters(query, { card: undefined });
}
