import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cardFromText,
  cardsFromLinks,
  readCopiedCards,
} from "../../web/transfer/representations.js";

test("a structure from elsewhere brings only fields that mean the same here", () => {
  const fields = {
    kind: "list",
    title: "A",
    labels: ["l"],
    due: 7,
    custom: { Size: "L", Bad: {} },
  };
  const { cards } = readCopiedCards(JSON.stringify({ cards: [{ fields }] }));
  assert.deepEqual(cards[0].fields, { kind: "card", title: "A", custom: { Size: "L" } });
});

test("what is no structure of cards is passed over", () => {
  for (const json of ["", "null", '{"cards": []}', '{"cards": "a"}', '{"cards": [1]}'])
    assert.equal(readCopiedCards(json), null, json);
});

test("only well-formed ids are taken from a structure", () => {
  const ids = ["..", "../keys", "a?b", "a%2fb", "a\n", "", "x".repeat(65), 7, ["a"], "Good_id-1"];
  for (const id of ids) {
    const cards = [{ fields: {}, files: [{ id, name: "n" }], cover: id }];
    const read = readCopiedCards(JSON.stringify({ board: id, cards }));
    const taken = [read.board, read.cards[0].files[0].id, read.cards[0].cover];
    assert.deepEqual(taken, Array(3).fill(id === "Good_id-1" ? id : undefined));
  }
});

test("only web and mail links become cards", () => {
  const links =
    "# a comment\r\njavascript:alert(1)\r\nfile:///notes.txt\r\nhttps://www.example.org/";
  assert.deepEqual(cardsFromLinks(links, "Example"), [
    { kind: "card", title: "Example", url: "https://www.example.org/" },
  ]);
});

test("a long first line is shortened in the title and whole in the description", () => {
  const line = "😀".repeat(300);
  assert.deepEqual(cardFromText(line), {
    kind: "card",
    title: `${"😀".repeat(199)}…`,
    description: line,
  });
});
