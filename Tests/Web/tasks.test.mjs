import assert from "node:assert/strict";
import { test } from "node:test";
import { changedTasks, withTask } from "../../web/model/tasks.js";

test("a tick changes the box of one line, however that is nested or ended", () => {
  const text = "- [ ] a [ ]\r\n> 1. [X] b\r  * - [ ] c\nno [ ] task";
  assert.equal(withTask(text, 1, true), text.replace("- [ ] a", "- [x] a"));
  assert.equal(withTask(text, 2, false), text.replace("[X]", "[ ]"));
  assert.equal(withTask(text, 3, true), text.replace("[ ] c", "[x] c"));
  assert.equal(withTask(text, 4, true), text);
});

test("changed ticks are told apart from any other change", () => {
  assert.deepEqual(changedTasks("a\n- [ ] b", "a\n- [x] b"), new Map([[2, true]]));
  assert.equal(changedTasks("- [ ] b", "- [x] c"), null);
  assert.equal(changedTasks("- [ ] b", "- [x] b\nc"), null);
});
