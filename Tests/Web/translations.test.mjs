import assert from "node:assert/strict";
import { test } from "node:test";
import { english } from "../../web/language/english.js";
import { bestLanguage, LANGUAGES } from "../../web/language/languages.js";

function formsOf(message) {
  return typeof message === "string" ? { other: message } : message;
}

/** Without `count`, which a form such as Arabic's for two says in words. */
function argumentsIn(form) {
  const names = [...form.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
  return [...new Set(names)].filter((name) => name !== "count").sort();
}

/** The server's sentences are given a `count` from one of these. */
const COUNTED = /\{(count|more|room|limit|megabytes)\}/;

function problemsOf(key, message, plurals) {
  if (!Object.hasOwn(english, key)) return [`${key} is not a key`];
  const [ours, theirs] = [formsOf(message), formsOf(english[key])];
  if (!ours.other) return [`${key} has no \`other\` form`];
  const isCounted = typeof english[key] !== "string" || COUNTED.test(theirs.other);
  if (typeof message !== "string" && !isCounted) return [`${key} has no count to choose a form by`];
  return Object.entries(ours).flatMap(([name, form]) => {
    if (![...plurals, "=1"].includes(name)) return [`${key} has the unknown form ${name}`];
    if (/[{}]/.test(form.replace(/\{\w+\}/g, ""))) return [`${key} has a stray brace`];
    const original = name === "=1" ? (theirs["=1"] ?? theirs.other) : theirs.other;
    const [has, needs] = [form, original].map(argumentsIn);
    const isSpelled = (argument) => name !== "other" && COUNTED.test(`{${argument}}`);
    const differs =
      has.some((it) => !needs.includes(it)) ||
      needs.some((it) => !has.includes(it) && !isSpelled(it)) ||
      (form.includes("{count}") && !isCounted) ||
      (name === "other" && original.includes("{count}") && !form.includes("{count}"));
    return differs ? [`${key} (${name}) does not have the arguments of “${original}”`] : [];
  });
}

test("a wrong key, form or argument is found", () => {
  const wrong = [
    ["no.such.key", "x"],
    ["refusal.locked", "{liste} ist gesperrt."],
    ["refusal.locked", "Gesperrt."],
    ["search.matches", { few: "{count}", other: "{count}" }],
    ["search.matches", { other: "Karten" }],
  ];
  for (const [key, message] of wrong)
    assert.equal(problemsOf(key, message, ["one", "other"]).length, 1, key);
});

for (const language of Object.keys(LANGUAGES).filter((it) => it !== "en")) {
  test(`${language} has the keys and arguments of the English`, async () => {
    const { messages } = await import(`../../web/language/${language}.js`);
    const plurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const problems = Object.entries(messages).flatMap((entry) => problemsOf(...entry, plurals));
    assert.deepEqual(problems, []);
  });
}

test("the browser's first language that the page has is taken", () => {
  assert.equal(bestLanguage(["", "pt-BR", "FR-ca", "en"]), "fr");
  assert.equal(bestLanguage(["ja", "de"]), "ja");
  assert.equal(bestLanguage(["constructor", "ru"]), "en");
});
