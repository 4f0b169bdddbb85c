// What a peer tells the others about itself. The server passes it on unread.

/**
 * An item that is in view in a cell, and how many pixels its start is from the view's start. For a
 * part of the page that is no cell, it is `null` and the thousandths of the way that it is scrolled.
 * @typedef {[part: string, item: string | null, offset: number]} ScrollMark
 */
/**
 * @typedef {object} Status
 * @property {string} [open] A card.
 * @property {string} [typing] A card or a list.
 * @property {string} [follows] A peer.
 * @property {string} [invites] Differs for each invitation to follow.
 * @property {Record<string, number>} [notes] How many private notes wait for each list.
 * @property {string} [view] The query of the address, without the open card.
 * @property {ScrollMark[]} [scroll]
 */

/** The server refuses a status of more than 2 KB. */
export const STATUS_LIMITS = { bytes: 2_000, scrollMarks: 16, noteLists: 12, notes: 1_000 };

/**
 * The members that have the right shape. Any program with a link may have written them.
 * @param {Record<string, unknown>} sent
 * @returns {Status}
 */
export function readStatus({ open, typing, follows, invites, notes, view, scroll }) {
  return {
    open: text(open),
    typing: text(typing),
    follows: text(follows),
    invites: text(invites),
    view: text(view),
    notes: Object.fromEntries(
      Object.entries(typeof notes === "object" && notes ? notes : {})
        .filter(([, count]) => Number.isInteger(count) && count > 0 && count <= STATUS_LIMITS.notes)
        .slice(0, STATUS_LIMITS.noteLists),
    ),
    scroll: Array.isArray(scroll)
      ? scroll.filter(isScrollMark).slice(0, STATUS_LIMITS.scrollMarks)
      : undefined,
  };
}

/** @param {unknown} value */
function text(value) {
  return typeof value === "string" ? value : undefined;
}

/** @param {unknown} mark */
function isScrollMark(mark) {
  if (!Array.isArray(mark)) return false;
  const [part, item, offset] = mark;
  return text(part) && (item === null || text(item)) && Number.isFinite(offset);
}
