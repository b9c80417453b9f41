// Keeps the whole site, so that it works offline. A new version takes over once the old is closed.

/** `build.js` writes this line. @type {{version: string, files: string[]}} */
const SITE = { version: "", files: [] };

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share the origin, and with it the caches. */
const PREFIX = `whydoku ${scope.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function keepSite() {
  const cache = await caches.open(CACHE);
  await cache.addAll([".", ...SITE.files].map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all([...stale.map((name) => caches.delete(name)), scope.clients.claim()]);
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  // Many hosts redirect `/index.html`, and a browser refuses a page that it knows to have come so.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

scope.addEventListener("install", (event) => event.waitUntil(keepSite()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
