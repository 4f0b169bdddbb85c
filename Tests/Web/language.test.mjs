import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { english } from "../../web/language/english.js";
import { wordActivity, wordRefusal } from "../../web/language/server-sentences.js";
import { lookUp, t, useTranslation } from "../../web/language/text.js";
import { fileSize } from "../../web/model/words.js";

function inLanguage(language, messages, check) {
  useTranslation(language, messages);
  try {
    check();
  } finally {
    useTranslation("en", english);
  }
}

test("the count picks the plural form, and numbers and lists are formatted", () => {
  assert.equal(t("search.matches", { count: 1 }), "1 card");
  assert.equal(t("search.matches", { count: 10_000 }), "10,000 cards");
  assert.equal(
    t("race.deleted", { names: ["Ana", "Ben"] }),
    "Ana and Ben deleted what you were moving.",
  );
  assert.deepEqual([999, 1_500, 2_000_000].map(fileSize), ["999 B", "2 KB", "2.0 MB"]);
});

test("what people wrote is never read as a message", () => {
  assert.equal(t("command.archived", { count: 1, title: "{count} $&" }), "Archived “{count} $&”.");
  assert.equal(lookUp("constructor"), undefined);
});

test("a translation has its own plurals and numbers, and what it lacks is English", () => {
  const messages = {
    "search.matches": { one: "{count} carte", other: "{count} cartes" },
    "size.megabytes": "{size} Mo",
  };
  inLanguage("fr", messages, () => {
    assert.equal(t("search.matches", { count: 0 }), "0 carte");
    assert.equal(fileSize(1_500_000), "1,5 Mo");
    assert.equal(t("face.files", { count: 0 }), "0 files");
  });
});

test("one item is named even in a language without a singular", () => {
  inLanguage("ja", { "drag.lifted": { "=1": "「{title}」", other: "{count}枚" } }, () => {
    assert.equal(t("drag.lifted", { count: 1, title: "a" }), "「a」");
    assert.equal(t("drag.lifted", { count: 2, title: "a" }), "2枚");
  });
});

test("each of the server's sentences is worded from its arguments", () => {
  const published = JSON.parse(readFileSync(new URL("../Vectors/sentences.json", import.meta.url)));
  const samples = {
    title: ["Done", "“Done”"],
    name: ["Ana", "Ana"],
    number: [3, "3"],
    date: ["2027-03-01", "2027-03-01"],
    field: ["due", "due"],
    mediaTypes: [["text/plain", "text/*", "image/*", "font/ttf"], "text, images, font/ttf"],
  };
  for (const [key, sentence] of Object.entries(published)) {
    const args = Object.fromEntries(
      Object.entries(sentence.args).map(([name, type]) => [name, samples[type][0]]),
    );
    const wanted = sentence.english.replace(
      /\{(\w+)\}/g,
      (_, name) => samples[sentence.args[name]][1],
    );
    assert.equal(wordRefusal({ key, args, message: "" }), wanted);
  }
});

test("an untitled item and a deleted one have words of their own", () => {
  const locked = (list) => wordRefusal({ key: "refusal.locked", args: { list }, message: "" });
  assert.equal(locked(""), "“Untitled” is locked.");
  assert.equal(locked(null), "a deleted item is locked.");
});

test("the server's English stands in for a new key, or a missing argument", () => {
  for (const key of [undefined, "refusal.fromTheFuture", "refusal.locked"]) {
    assert.equal(wordRefusal({ key, message: "Not today." }), "Not today.");
  }
  assert.deepEqual(wordActivity({ key: "activity.voted", name: "Ana", text: "voted" }), [
    { text: "Ana", argument: "name" },
    { text: " voted" },
  ]);
});

test("a translation may move the name, and inflect by the sentence's number", () => {
  const key = "activity.moved.many";
  inLanguage(
    "de",
    { [key]: { one: "{item} und eine: {name}", other: "{item} und {more}: {name}" } },
    () => {
      const parts = wordActivity({ key, args: { item: "a", more: 1 }, name: "Ana", text: "" });
      assert.equal(parts.map(({ text }) => text).join(""), "“a” und eine: Ana");
      assert.equal(parts.find(({ argument }) => argument === "name").text, "Ana");
    },
  );
});
