// Keeps the page's own files, so that it opens with no network. Boards never pass through here:
// the page saves those itself. The server puts `PAGE` in front of this script.

/** @type {{version: string, folder: string, files: string[]}} */
const { version, folder, files } = PAGE;

const BASE = new URL("./", location.href).href;
/** Several servers may share an origin, each under its own path. */
const CACHE_PREFIX = `liftboard ${BASE} `;
const CACHE = CACHE_PREFIX + version;
/** All boards have the same HTML. */
const BOARD_PAGE = `${BASE}b/any`;
/** After this long, a line that is up and carries nothing counts as down. */
const PATIENCE_MS = 3_000;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const answer = event.request.method === "GET" && answerTo(event.request);
  if (answer) event.respondWith(answer);
});

async function install() {
  const addresses = [BASE, BOARD_PAGE, ...files.map((file) => BASE + folder + file)];
  // A proxy's sign-in page must not be kept in place of ours.
  const requests = addresses.map((address) => new Request(address, { redirect: "error" }));
  await (await caches.open(CACHE)).addAll(requests);
  await skipWaiting();
}

async function activate() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // A tab that is still open may yet import a module of the version before.
  const outdated = names.filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ assets: BASE + folder });
}

/** @param {Request} request */
function answerTo(request) {
  if (!request.url.startsWith(BASE)) return undefined;
  const [path] = request.url.slice(BASE.length).split(/[?#]/);
  if (request.mode === "navigate" && /^(b\/[^/]+)?$/.test(path))
    return fromNetworkFirst(request, path ? BOARD_PAGE : BASE);
  // Only a folder with a version in its name never changes.
  if (path.startsWith("assets-")) return fromCacheFirst(request);
  if (path.startsWith("assets/")) return fromNetworkFirst(request, request.url);
  return undefined;
}

/** @param {Request} request */
async function fromCacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true }).catch(() => {})) ?? fetch(request);
}

/**
 * So an upgrade shows at the next load, as it does without this worker.
 * @param {Request} request
 * @param {string} fallback
 */
async function fromNetworkFirst(request, fallback) {
  const fetched = fetch(request);
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fetched.catch(() => {}), silence]);
  // A proxy answers with a 5xx while the server is down.
  if (response && response.status < 500) return response;
  return (await caches.match(fallback, { cacheName: CACHE, ignoreVary: true })) ?? fetched;
}
