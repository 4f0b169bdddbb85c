// Merges two people's changes to one text, line by line. Tests/Vectors/merges.json has the cases.

/** Replaces the base's lines from `start` up to `end`. @typedef {{start: number, end: number, lines: string[]}} Hunk */

/** Past this many pairs of lines to compare, all that differs counts as one change. */
const MOST_COMPARISONS = 4_000_000;

/**
 * @param {string} base What both began with.
 * @param {string} ours
 * @param {string} theirs
 * @returns {string | null} Null if they changed the same line in different ways.
 */
export function mergeLines(base, ours, theirs) {
  if (theirs === base || theirs === ours) return ours;
  if (ours === base) return theirs;
  const lines = base.split("\n");
  // The sort is stable, so where both added lines at one place, theirs come first.
  const hunks = [theirs, ours]
    .flatMap((text) => hunksBetween(lines, text.split("\n")))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  const parts = [];
  let position = 0;
  for (const [index, hunk] of hunks.entries()) {
    if (index > 0 && isSame(hunk, hunks[index - 1])) continue;
    if (hunk.start < position) return null;
    parts.push(lines.slice(position, hunk.start), hunk.lines);
    position = hunk.end;
  }
  return [...parts, lines.slice(position)].flat().join("\n");
}

/**
 * @param {Hunk} a
 * @param {Hunk} b
 */
function isSame(a, b) {
  return (
    a.start === b.start &&
    a.end === b.end &&
    a.lines.length === b.lines.length &&
    a.lines.every((line, index) => line === b.lines[index])
  );
}

/**
 * @param {string[]} before
 * @param {string[]} after
 * @returns {Hunk[]}
 */
function hunksBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [old, fresh] = [before, after].map((lines) => lines.slice(head, lines.length - tail));

  /** @type {Hunk[]} */
  const hunks = [];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...commonLines(old, fresh), [old.length, fresh.length]]) {
    const [start, lines] = [head + i, fresh.slice(j, nextJ)];
    if (lines.length !== nextI - i) hunks.push({ start, end: head + nextI, lines });
    else {
      // As many lines as before are separate changes, one of which the other may have made too.
      for (const [offset, line] of lines.entries()) {
        if (line === before[start + offset]) continue;
        hunks.push({ start: start + offset, end: start + offset + 1, lines: [line] });
      }
    }
    [i, j] = [nextI + 1, nextJ + 1];
  }
  return hunks;
}

/**
 * A longest common subsequence, as pairs of indices.
 * @param {string[]} a
 * @param {string[]} b
 */
function commonLines(a, b) {
  if (a.length * b.length > MOST_COMPARISONS) return [];
  const width = b.length + 1;
  /** At `i * width + j`, how many lines `a` from `i` and `b` from `j` have in common. */
  const lengths = new Uint16Array((a.length + 1) * width);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const at = i * width + j;
      lengths[at] =
        a[i] === b[j]
          ? lengths[at + width + 1] + 1
          : Math.max(lengths[at + width], lengths[at + 1]);
    }
  }
  const pairs = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) pairs.push([i++, j++]);
    else if (lengths[(i + 1) * width + j] >= lengths[i * width + j + 1]) i++;
    else j++;
  }
  return pairs;
}
