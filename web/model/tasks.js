// The checkboxes of a Markdown text.

/** A list item's box, after any quote marks and bullets. */
const BOX = /^([ \t>]*(?:(?:[-+*]|\d+[.)])[ \t>]+)+)\[([ xX])\]/;
/** Splits after each of the three line endings that Markdown has. */
const LINES = /[^\r\n]*(?:\r\n?|\n|$)/g;

/**
 * @param {string} text
 * @param {number} line Counted from 1.
 * @param {boolean} isTicked
 */
export function withTask(text, line, isTicked) {
  const lines = text.match(LINES) ?? [];
  const box = isTicked ? "$1[x]" : "$1[ ]";
  return lines.map((old, index) => (index === line - 1 ? old.replace(BOX, box) : old)).join("");
}

/**
 * @param {string} before
 * @param {string} after
 * @returns {Map<number, boolean> | null} The ticks that differ, by line. Null if anything else does.
 */
export function changedTasks(before, after) {
  const [old, fresh] = [before.match(LINES) ?? [], after.match(LINES) ?? []];
  if (old.length !== fresh.length) return null;
  const changed = new Map();
  for (const [index, line] of fresh.entries()) {
    if (line === old[index]) continue;
    const box = BOX.exec(line);
    if (!box || old[index].replace(BOX, `$1[${box[2]}]`) !== line) return null;
    changed.set(index + 1, box[2] !== " ");
  }
  return changed;
}
