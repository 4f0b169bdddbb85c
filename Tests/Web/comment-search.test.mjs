import assert from "node:assert/strict";
import { test } from "node:test";
import { Signal } from "../../web/lib/signal.js";
import { Filter } from "../../web/model/filter.js";
import { INDEX_DELAY_MS, searchComments, TYPING_PAUSE_MS } from "../../web/sync/comment-search.js";
import { FakeClock, joined, shownIn } from "./fixtures.mjs";

/** A page whose server answers each word with `answer`. */
function searching(answer) {
  const { store } = joined({ todo: ["menu", "beans"] });
  const [filter, clock, asked] = [new Filter(), new FakeClock(), []];
  const connection = { changed: new Signal(), reachesServer: true };
  const cardsCommentedWith = async (word) => {
    asked.push(word);
    return answer(word);
  };
  searchComments({ api: { cardsCommentedWith }, connection, filter, store }, clock);
  const type = (text) => {
    filter.search(text);
    return clock.advance(TYPING_PAUSE_MS);
  };
  return {
    store,
    connection,
    clock,
    asked,
    type,
    shown: () => shownIn(store.tree, "todo", filter),
  };
}

test("one word may be in a title and the next in a comment, and each is asked for once", async () => {
  const page = searching((word) => (word === "Straße" ? ["menu", "beans"] : []));
  await page.type("Straße");
  assert.deepEqual(page.shown(), ["menu", "beans"]);
  await page.type("Straße menu due:none");
  assert.deepEqual([page.shown(), page.asked], [["menu"], ["Straße", "menu"]]);
});

test("a late answer does not replace a newer one", async () => {
  let answerLate;
  const late = new Promise((resolve) => {
    answerLate = resolve;
  });
  const page = searching((word) => (word === "slow" ? late : ["beans"]));
  await page.type("slow");
  await page.type("quick");
  answerLate(["menu"]);
  await page.clock.advance(0);
  assert.deepEqual(page.shown(), ["beans"]);
});

test("the search is tried again once the server is back, and follows new comments", async () => {
  let cards;
  const page = searching(() => cards ?? Promise.reject(new Error("offline")));
  await page.type("roast");
  assert.deepEqual(page.shown(), []);
  cards = ["beans"];
  page.connection.changed.emit();
  await page.clock.advance(TYPING_PAUSE_MS);
  assert.deepEqual(page.shown(), ["beans"]);
  cards = ["menu", "beans"];
  page.store.apply([{ seq: page.store.seq + 1, changes: [], comment: { item: "menu" } }]);
  await page.clock.advance(INDEX_DELAY_MS);
  assert.deepEqual(page.shown(), ["menu", "beans"]);
});
