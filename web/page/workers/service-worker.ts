/**
 * Keeps one whole release of the page for use offline. A new release waits until the old one's tabs
 * are closed, so that no tab mixes the files of two.
 */
declare const self: ServiceWorkerGlobalScope;

/** The build fills these in. */
declare const PAGE_FILES: string[];
declare const PAGE_DIGEST: string;

const PREFIX = `outs ${self.registration.scope} `;
const CACHE = PREFIX + PAGE_DIGEST;

async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(PAGE_FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepRelease());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases());
});

self.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
});

export {};
