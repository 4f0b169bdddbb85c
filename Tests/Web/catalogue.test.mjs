// That each call gives its sentence's arguments is checked by tsc, from the types in text.js.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { server } from "../../web/language/en/server.js";
import { english } from "../../web/language/english.js";
import { LANGUAGES } from "../../web/language/languages.js";
import { literals, sources } from "./source-text.mjs";

const KEYS = Object.keys(english);
const STRINGS = sources(".js")
  .filter(({ path }) => !/^language\/(en\/|\w\w\.js$)/.test(path))
  .flatMap(({ path, text }) => literals(text).map((literal) => ({ path, ...literal })));

/** The keys that a literal can stand for: `share.{}.name` stands for three. */
function keysFor({ text }) {
  if (!/^[a-z]\w*\.[\w.{}]+$/.test(text)) return [];
  const pattern = new RegExp(`^${text.replaceAll(".", "\\.").replaceAll("{}", "[^.]+")}$`);
  return KEYS.filter((key) => pattern.test(key));
}

function argumentsIn(form) {
  return [...form.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
}

function listed(strings) {
  return strings.map(({ path, text }) => `${path}: ${text}`);
}

test("every key in the source is in the catalogue", () => {
  const used = STRINGS.filter(({ before }) => /\b(t|lookUp)\(\s*$/.test(before));
  assert.ok(used.length > 200);
  assert.deepEqual(listed(used.filter((literal) => keysFor(literal).length === 0)), []);
});

test("every key in the catalogue is used, by the page or by the server", () => {
  const used = new Set([...STRINGS.flatMap(keysFor), ...Object.keys(server)]);
  assert.deepEqual(
    KEYS.filter((key) => !used.has(key)),
    [],
  );
});

test("every area is in the catalogue, and no key is in two", async () => {
  const keys = [];
  for (const { path } of sources(".js", "language/en/")) {
    keys.push(...Object.values(await import(`../../web/${path}`)).flatMap(Object.keys));
  }
  assert.deepEqual(keys.sort(), [...KEYS].sort());
});

test("braces hold arguments, and plural forms have the same ones", () => {
  for (const [key, message] of Object.entries(english)) {
    const forms = typeof message === "string" ? { other: message } : message;
    for (const [name, form] of Object.entries(forms)) {
      assert.ok(["=1", "one", "other"].includes(name), key);
      assert.doesNotMatch(form.replace(/\{\w+\}/g, ""), /[{}]/, key);
      const [own, general] = [form, forms.other].map((text) =>
        argumentsIn(text)
          .filter((argument) => argument !== "count" && !(forms["=1"] && argument === "title"))
          .sort(),
      );
      assert.deepEqual(own, general, key);
    }
  }
});

test("the server's sentences are those that it publishes", () => {
  const published = JSON.parse(readFileSync(new URL("../Vectors/sentences.json", import.meta.url)));
  const sentences = Object.entries(published).map(([key, sentence]) => [key, sentence.english]);
  assert.deepEqual(server, Object.fromEntries(sentences));
});

test("no words for people are left in the code", () => {
  const names = new Set([
    "Liftboard",
    ...Object.values(LANGUAGES),
    // Of keys, as events name them and as the list of shortcuts looks them up.
    ...["Alt", "Backspace", "Ctrl", "Delete", "End", "Enter", "Escape", "Home", "Slash", "Tab"],
    ...["Enter Space", "{} Shift Z"],
    // Of formats and protocols.
    ...["Authorization", "Bearer {}", "Files", "Markdown"],
  ]);
  const looksLikeWords = /(^|[\s(])[A-Z][a-z]+($|[\s.,:?…])|[a-z]{2}[.?…]$|[“”’]|\} [a-z]+ \{/;
  const isShown =
    /(placeholder|title|alt|label|"aria-label"|text): $|\b(button|labelled|submitButton|announce)\(\s*$/;
  const stray = STRINGS.filter(
    ({ path, text, before }) =>
      (looksLikeWords.test(text) || (isShown.test(before) && /[a-z]{2}/.test(text))) &&
      !names.has(text) &&
      // Errors for programmers, and the query language, which is the terminal's too.
      !/new \w*Error\(\s*$/.test(before) &&
      path !== "model/query.js",
  );
  assert.deepEqual(listed(stray), []);
});

test("no words are in the styles, or in the HTML beside its notice about JavaScript", () => {
  for (const { path, text } of sources(".css")) {
    assert.doesNotMatch(text, /\scontent:[^;]*"[^";]*\p{L}[^";]*"/u, path);
  }
  for (const { path, text } of sources(".html")) {
    const words = text.replace(/<noscript>.*<\/noscript>|<[^>]*>|Liftboard/g, "");
    assert.equal(words.trim(), "", path);
  }
});
