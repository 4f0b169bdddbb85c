import assert from "node:assert/strict";
import { test } from "node:test";
import { BoardApi } from "../../web/sync/api.js";
import { explain, request } from "../../web/sync/http.js";
import { FakeClock, settled } from "./fixtures.mjs";

const ADDRESS = new URL("http://boards.test/");

/** Answers the next `fetch` with a body that the test writes. */
function streamAnswer(headers) {
  let body;
  const stream = new ReadableStream({
    start(controller) {
      body = controller;
    },
  });
  globalThis.fetch = async (_, { signal }) => {
    signal.addEventListener("abort", () => body.error(signal.reason));
    return new Response(stream, { headers });
  };
  return body;
}

class FakeXhr {
  static last;
  upload = {};

  open() {
    FakeXhr.last = this;
  }
  setRequestHeader() {}
  getResponseHeader = () => null;
  send() {}

  abort() {
    this.onabort();
  }

  answer(status, text) {
    Object.assign(this, { status, response: new TextEncoder().encode(text).buffer }).onload();
  }
}
globalThis.XMLHttpRequest = FakeXhr;

test("a download takes as long as it needs while bytes arrive, and reports them", async () => {
  const [clock, seen] = [new FakeClock(), []];
  const bytes = new TextEncoder().encode('"é"');
  const body = streamAnswer({ "Liftboard-Length": "4" });
  const onProgress = ({ bytes, total }) => seen.push(`${bytes}/${total}`);
  const reply = request(ADDRESS, "key", { clock, onProgress });
  for (const byte of bytes) {
    await clock.advance(25_000);
    body.enqueue(Uint8Array.of(byte));
  }
  body.close();
  assert.equal((await reply).json(), "é");
  assert.deepEqual(seen, ["0/4", "1/4", "2/4", "3/4", "4/4"]);
});

test("a file arrives whole, and reports its progress", async () => {
  const [body, seen] = [streamAnswer(), []];
  const onProgress = ({ bytes }) => seen.push(bytes);
  const reply = request(ADDRESS, "key", { isFile: true, onProgress });
  for (const part of ["ab", "c"]) body.enqueue(new TextEncoder().encode(part));
  body.close();
  assert.equal(await (await reply).file.text(), "abc");
  assert.deepEqual(seen, [0, 2, 3]);
});

test("a download that falls silent fails", async () => {
  for (const isFile of [false, true]) {
    const clock = new FakeClock();
    streamAnswer().enqueue(Uint8Array.of(1));
    const outcome = request(ADDRESS, "key", { clock, isFile }).catch(explain);
    await clock.advance(30_000);
    assert.equal(await outcome, "The server stopped answering.");
  }
});

test("an upload fails only when it has been silent for longer than buffers explain", async () => {
  const clock = new FakeClock();
  let outcome;
  request(ADDRESS, "key", { clock, body: "bytes" }).catch((error) => {
    outcome = explain(error);
  });
  for (const loaded of [1e6, 2e6, 3e6]) {
    FakeXhr.last.upload.onprogress({ loaded, total: 3e6 });
    await clock.advance(80_000);
  }
  assert.equal(outcome, undefined);
  await clock.advance(80_000);
  assert.equal(outcome, "The server stopped answering.");
});

test("a busy server is asked again when it says, until the person cancels", async () => {
  const [clock, abort] = [new FakeClock(), new AbortController()];
  let count = 0;
  globalThis.fetch = async () => {
    count++;
    return new Response("{}", { status: 503, headers: { "Retry-After": "8" } });
  };
  const outcome = request(ADDRESS, "key", { clock, signal: abort.signal }).catch((error) => error);
  await clock.advance(7_999);
  assert.equal(count, 1);
  await clock.advance(60_000);
  assert.ok(count >= 7);
  abort.abort();
  assert.equal((await outcome).name, "AbortError");
});

/** Has `fetch` give these answers in turn, and then the last for ever. Returns what is left. */
function answerInTurn(...answers) {
  globalThis.fetch = async () => (answers.length > 1 ? answers.shift() : answers[0])();
  return answers;
}
const hangUp = () => Promise.reject(new TypeError("Failed to fetch"));
const gateway = (status) => () => new Response("<h1>No server</h1>", { status });
const done = () => new Response('"done"');

test("a GET rides out a short gap, and no longer one", async () => {
  const clock = new FakeClock();
  answerInTurn(hangUp, gateway(502), gateway(503), done);
  const reply = request(ADDRESS, "key", { clock });
  await clock.advance(2_000);
  assert.equal((await reply).json(), "done");
  answerInTurn(hangUp);
  const outcome = request(ADDRESS, "key", { clock }).catch(explain);
  await clock.advance(3_000);
  assert.equal(await outcome, "The server could not be reached.");
});

test("a request that may have been carried out is not sent again", async () => {
  for (const failure of [hangUp, gateway(502)]) {
    answerInTurn(failure, done);
    await assert.rejects(request(ADDRESS, "key", { clock: new FakeClock(), method: "POST" }));
  }
});

test("a request waits for as long as another server needs to take a board over", async () => {
  const clock = new FakeClock();
  const moving = new Response(null, { status: 503, headers: { "Retry-After": "1" } });
  answerInTurn(() => (clock.now() < 10_000 ? moving : done()));
  const reply = request(ADDRESS, "key", { clock, method: "POST" });
  await clock.advance(12_000);
  assert.equal((await reply).json(), "done");
});

test("an op is given up for the server's refusal, and not for a proxy's", async () => {
  const post = async (status, text) => {
    const result = new BoardApi("board", "key").post({ id: "op" });
    await settled();
    FakeXhr.last.answer(status, text);
    return result;
  };
  assert.equal((await post(400, '{"code": "badMessage"}')).status, "refused");
  await assert.rejects(post(403, "<h1>Forbidden</h1>"));
});
