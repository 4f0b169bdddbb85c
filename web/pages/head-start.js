// Asks for the board of a link while the rest of the page is still on its way. It is a script of
// its own, and imports nothing, so that it arrives first. `sync/http.js` takes the requests over.

/** @import { EarlyRequest } from "../sync/http.js" */

/** By address. @type {Map<string, EarlyRequest>} */
const earlyRequests = new Map();
const [board, key] = [location.pathname.split("/").at(-1), location.hash.slice(1)];

for (const route of /^[\w-]+$/.test(key) ? ["", "/access"] : []) {
  const { href } = new URL(`../api/boards/${board}${route}`, location.href);
  const abort = new AbortController();
  const headers = { "Liftboard-Page": "1", Authorization: `Bearer ${key}` };
  const response = fetch(href, { headers, signal: abort.signal });
  // Whoever takes it over hears of a failure.
  response.catch(() => {});
  earlyRequests.set(href, { key, response, abort });
}
Object.assign(globalThis, { earlyRequests });
