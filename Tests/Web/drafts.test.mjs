import assert from "node:assert/strict";
import { test } from "node:test";
import { baseOf, Draft } from "../../web/drafts/draft.js";
import { DraftStore } from "../../web/drafts/draft-store.js";
import { MemoryStorage } from "./fixtures.mjs";

const COMMENT = { kind: "comment", item: "a" };

/** A page with one editor. Passing an earlier page's `session` makes it a reload of that tab. */
function openPage(local, session = new MemoryStorage()) {
  const store = new DraftStore("board", { local: () => local, session: () => session });
  return { store, session, draft: new Draft(store, COMMENT) };
}

function storedTexts(local) {
  return openPage(local)
    .store.all.map(({ text }) => text)
    .sort();
}

function fillUp(storage) {
  const { setItem } = storage;
  storage.setItem = () => {
    throw new Error("QuotaExceededError");
  };
  return () => Object.assign(storage, { setItem });
}

test("an editor reopens only in its own tab, and only if it was open", () => {
  const local = new MemoryStorage();
  const { draft, session } = openPage(local);
  draft.write("Hello");
  assert.equal(openPage(local, session).draft.wasInterrupted, true);
  assert.equal(openPage(local).draft.wasInterrupted, false);
  draft.close();
  assert.equal(openPage(local, session).draft.wasInterrupted, false);
  assert.deepEqual(storedTexts(local), ["Hello"]);
});

test("looking at another tab's draft changes nothing", () => {
  const local = new MemoryStorage();
  openPage(local).draft.write("Hello");
  const before = [...local];
  const { draft } = openPage(local);
  assert.equal(draft.resume().text, "Hello");
  draft.close();
  assert.deepEqual([...local], before);
});

test("going on with a closed tab's draft leaves one draft", () => {
  const local = new MemoryStorage();
  openPage(local).draft.write("Hello");
  const { draft } = openPage(local);
  draft.resume();
  draft.write("Hello again");
  assert.deepEqual(storedTexts(local), ["Hello again"]);
});

test("a tab that is still writing gets back a draft that another tab sent", () => {
  const local = new MemoryStorage();
  const first = openPage(local);
  first.draft.write("Hello");
  const second = openPage(local);
  second.draft.resume();
  second.draft.clear();
  first.store.refresh();
  assert.deepEqual(storedTexts(local), ["Hello"]);
});

test("a tab cannot remove text that it has not shown", () => {
  const local = new MemoryStorage();
  const first = openPage(local);
  first.draft.write("Hello");
  const second = openPage(local);
  second.draft.resume();
  first.draft.write("Hello, and much more");
  second.draft.write("Hello!");
  assert.deepEqual(storedTexts(local), ["Hello!", "Hello, and much more"]);
});

test("text that is back to what the board has is no draft", () => {
  const local = new MemoryStorage();
  const { draft } = openPage(local);
  const origin = { text: "Old", seq: 1 };
  draft.write("Older", origin);
  draft.write("Old", origin);
  assert.deepEqual(storedTexts(local), []);
});

test("full storage keeps the older text, and takes the newer once it has room", () => {
  const local = new MemoryStorage();
  openPage(local).draft.write("Hello");
  const { store, draft } = openPage(local);
  const makeRoom = fillUp(local);
  draft.resume();
  draft.write("Hello again");
  draft.close();
  assert.equal(store.isDurable, false);
  assert.deepEqual(
    store.all.map(({ text }) => text),
    ["Hello again"],
  );
  assert.deepEqual(storedTexts(local), ["Hello"]);
  makeRoom();
  store.refresh();
  assert.equal(store.isDurable, true);
  assert.deepEqual(storedTexts(local), ["Hello again"]);
});

test("sending a draft that storage had no room for removes its older text too", () => {
  const local = new MemoryStorage();
  openPage(local).draft.write("Hello");
  const { store, draft } = openPage(local);
  fillUp(local);
  draft.resume();
  draft.write("Hello again");
  draft.clear();
  assert.equal(store.isDurable, true);
  assert.deepEqual(storedTexts(local), []);
});

test("an edit can conflict only if the text has changed since the typing began", () => {
  assert.equal(baseOf({ text: "Old", seq: 3 }, { text: "Old", seq: 9 }), 9);
  assert.equal(baseOf({ text: "Old", seq: 3 }, { text: "Theirs", seq: 9 }), 3);
});
