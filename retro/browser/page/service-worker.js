// Keeps one whole build, so that the page works offline. The build fills in the two constants.
//
// All but the page itself lies in folders that are named after their contents. So a file that is
// kept is never out of date, and only the page is asked for again.

const FILES = "$files".split(" ");
const PAGE = "$page";
const PATIENCE_MS = 4000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `retro ${scope} `;
const CACHE = PREFIX + PAGE;

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.startsWith(scope) ? request.url.slice(scope.length) : undefined;
  if (path === undefined) return;
  if (/^(index\.html)?([?#]|$)/.test(path)) event.respondWith(newestPage());
  else if (FILES.includes(path)) event.respondWith(kept(path));
});

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const keeping = FILES.map(async (path) => {
    const response = await kept(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  });
  await Promise.all(keeping);
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {string} path */
async function kept(path) {
  return (await caches.match(path)) ?? fetch(path);
}

async function newestPage() {
  const options = {
    cache: /** @type {const} */ ("no-cache"),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  const response = await fetch("index.html", options).catch(() => undefined);
  // A new response, since the browser refuses a page that a server has redirected.
  const { body } = response?.ok ? response : await kept(PAGE);
  return new Response(body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}
