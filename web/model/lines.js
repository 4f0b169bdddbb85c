// Text of several lines, as people paste it from notes, documents and mail.

const BULLET = /^(?:[-*+–—]\s+|[•◦▪▫‣⁃●○■·]\s*)/u;
const NUMBER = /^\(?\d{1,3}[.)]\s+/;
const BOX = /^(?:\[([ xX])\]\s+|([☐☑☒])\s*)/u;

/**
 * Each line that has text, without its bullet, number or checkbox. A ticked one is done. A single
 * line keeps its number, which is then more likely to be part of a title.
 * @param {string} text
 * @returns {{title: string, done?: boolean}[]}
 */
export function listedLines(text) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.map((line) => {
    const marker = BULLET.exec(line) ?? (lines.length > 1 ? NUMBER.exec(line) : null);
    const item = line.slice(marker?.[0].length);
    const [box = "", mark, symbol] = BOX.exec(item) ?? [];
    const isDone = /[xX☑☒]/u.test(mark ?? symbol ?? "");
    return { title: item.slice(box.length) || line, ...(isDone && { done: true }) };
  });
}
