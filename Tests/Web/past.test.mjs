import assert from "node:assert/strict";
import { test } from "node:test";
import { Tree } from "../../web/model/tree.js";
import { chartsOf, ticksUpTo } from "../../web/past/charts.js";
import { planRestoring } from "../../web/past/restoring.js";
import { framesBetween, PLAYBACK, Timeline } from "../../web/past/timeline.js";

const LIST = { kind: "list" };
const EXTENT = { first: 2, from: "2027-03-01T00:00:00Z", seq: 6, now: "2027-03-09T00:00:00Z" };

function tree(cards, children) {
  const items = { todo: { ...LIST, title: "To do" }, done: { ...LIST, title: "Done" } };
  for (const [id, fields] of Object.entries(cards)) items[id] = { kind: "card", ...fields };
  return Tree.from({ items, children: { board: ["todo", "done"], ...children } });
}

function timeline() {
  const [asked, shown] = [[], []];
  const snapshot = async (at) => {
    asked.push(at);
    return { snapshot: { seq: at, items: {}, children: {} }, time: "" };
  };
  const line = new Timeline({ snapshot }, EXTENT, async () => {});
  line.changed.on(
    () => line.moment && shown.at(-1) !== line.moment.seq && shown.push(line.moment.seq),
  );
  return { line, asked, shown };
}

test("any stretch plays in ten seconds, and ends at the present", () => {
  assert.deepEqual(framesBetween(3, 6), [4, 5, 6]);
  assert.deepEqual(framesBetween(6, 6), []);
  const frames = framesBetween(7, 500_000);
  assert.equal(frames.length * PLAYBACK.frameMs, 10_000);
  assert.equal(frames.at(-1), 500_000);
});

test("sliding asks only for the last moment, and a time before the history is its beginning", async () => {
  const { line, asked } = timeline();
  await Promise.all([3, 4, 5].map((seq) => line.seek(seq)));
  await line.seek(new Date(2020, 1));
  assert.deepEqual(asked, [5, 2]);
});

test("playing shows each moment in turn, until something else is asked for", async () => {
  const { line, shown } = timeline();
  await line.play(3);
  assert.deepEqual([shown.splice(0), line.isPlaying], [[3, 4, 5, 6], false]);
  line.changed.on(() => line.moment.seq === 3 && line.isPlaying && line.pause());
  await line.play(2);
  assert.deepEqual([shown.slice(-2), line.isPlaying], [[2, 3], false]);
});

test("restoring a card changes only what differs, and no cover whose file has gone", () => {
  const then = tree({ a: { title: "Old", labels: ["x", "y"], cover: "f" } }, { todo: ["a"] });
  const now = tree({ a: { title: "New", labels: ["y", "x"], due: "2027-03-01" } }, { todo: ["a"] });
  assert.deepEqual(planRestoring(then, now, "a"), {
    fields: { title: "Old", due: null },
    to: undefined,
    differences: ["title", "due"],
  });
});

test("a restored card goes back behind a neighbour that is still there", () => {
  const cards = { a: {}, b: {}, c: {} };
  const then = tree(cards, { done: ["a", "b", "c"] });
  const plan = planRestoring(then, tree(cards, { done: ["a"], archive: ["b", "c"] }), "c");
  assert.deepEqual([plan.to, plan.differences], [{ in: "done", after: "a" }, ["place"]]);
  assert.equal(plan.fields.done, null);
  const withoutList = tree(cards, { board: ["todo"], archive: ["done"], done: ["a", "b", "c"] });
  assert.deepEqual(planRestoring(then, withoutList, "c").to, { in: "todo" });
});

test("the charts stack the lists, and measure in days", () => {
  const flow = {
    now: "2027-03-03T12:00:00Z",
    start: "todo",
    done: "done",
    days: ["2027-03-02", "2027-03-03"],
    lists: [
      { id: "todo", counts: [2, 1] },
      { id: "done", counts: [0, 1] },
    ],
    throughput: [0, 1],
    percentiles: { 50: 129_600, 85: 129_600 },
    finished: [{ id: "a", started: "2027-03-01T22:00:00Z", finished: "2027-03-03T10:00:00Z" }],
    finishedCount: 1,
    inProgress: [{ id: "b", list: "todo", started: "2027-03-03T06:00:00Z", orEarlier: true }],
    inProgressCount: 1,
  };
  const [stacked, cycle, throughput, age] = chartsOf(flow, tree({ a: {}, b: {} }, {}));
  assert.deepEqual(stacked.bands, [
    { name: "To do", tops: [2, 2] },
    { name: "Done", tops: [0, 1] },
  ]);
  assert.deepEqual([cycle.points[0].y, cycle.levels[0].text], [1.5, "50%: 1.5 days"]);
  assert.equal(throughput.summary, "1 card was finished, or 1 a week.");
  assert.equal(age.summary, "One card is in progress. It was started 6 hours ago.");
  assert.match(age.points[0].cells[2], /^Before /);
  assert.deepEqual([0, 7, 1234].map(ticksUpTo), [
    [0, 1],
    [0, 2, 4, 6, 8],
    [0, 500, 1000, 1500],
  ]);
});
