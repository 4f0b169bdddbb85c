// Reads the page's source as text, for the tests of its catalogue.

import { readdirSync, readFileSync } from "node:fs";

const WEB = new URL("../../web/", import.meta.url);
const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const TEMPLATE = String.raw`\x60(?:\\.|\$\{(?:[^{}]|\{[^{}]*\})*\}|[^\x60\\])*\x60`;
const PATTERN = String.raw`(?<=[(=,!&|:?]\s*)/(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\\\n])+/`;
const TOKEN = new RegExp([COMMENT, QUOTED, TEMPLATE, PATTERN].join("|"), "g");
const HOLE = /\$\{((?:[^{}]|\{[^{}]*\})*)\}/g;

/** The files under `web/` that end so, as `{path, text}`. */
export function sources(ending, folder = "") {
  return readdirSync(new URL(folder, WEB), { withFileTypes: true }).flatMap((entry) => {
    const path = folder + entry.name;
    if (entry.isDirectory()) return sources(ending, `${path}/`);
    return path.endsWith(ending) ? { path, text: readFileSync(new URL(path, WEB), "utf8") } : [];
  });
}

/** The strings in some code, each with the code before it. A template has `{}` for each hole. */
export function literals(code) {
  return [...code.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    if (token.startsWith("/")) return [];
    const before = code.slice(Math.max(index - 80, 0), index);
    const text = token.slice(1, -1);
    if (!token.startsWith("`")) return { text, before };
    const inHoles = [...text.matchAll(HOLE)].flatMap((hole) => literals(hole[1]));
    return [{ text: text.replace(HOLE, "{}"), before }, ...inHoles];
  });
}
