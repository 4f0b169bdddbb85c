/** Letters that Unicode does not split into a base and an accent. @type {Record<string, string>} */
const UNSPLIT_LETTERS = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H", Æ: "AE", Œ: "OE", ẞ: "SS" };

/** @param {string} text */
export function byteLength(text) {
  return new TextEncoder().encode(text).length;
}

/**
 * JSON with each lone surrogate replaced, since the server refuses them.
 * @param {unknown} value
 */
export function wellFormedJson(value) {
  return JSON.stringify(value, (_, part) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\uFFFD") : part,
  );
}

/**
 * @param {string} text
 * @param {number} length
 */
export function shorten(text, length) {
  const characters = Array.from(text.slice(0, 2 * length + 2));
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/**
 * Text as a search sees it: blind to case and accents.
 * @param {string} text
 */
export function fold(text) {
  // Upper case first, which turns ß into SS and makes one letter of σ and ς.
  const bare = text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[ØŁĐĦÆŒẞ]/g, (letter) => UNSPLIT_LETTERS[letter]);
}

/** @param {string} name */
export function initials(name) {
  const words = name.trim().split(/\s+/);
  const ends = words.length > 1 ? [words[0], words[words.length - 1]] : words;
  return ends
    .map((word) => Array.from(word)[0] ?? "?")
    .join("")
    .toUpperCase();
}
