// Keeps one whole release for use offline. Every file but the page has its
// content's hash in its name, so a page can only ever get its own files.
const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `hopdropflip ${scope.registration.scope} `;
const release = `${family}%release%`;
const essentials = "%essentials%".split(" ");
const onDemand = "%on-demand%".split(" ").map((name) => new URL(name, scope.registration.scope).href);
const patienceMilliseconds = 4000;

/** @param {string} name */
async function obtain(name) {
  const response = (await caches.match(name)) ?? (await fetch(name));
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  // Some hosts redirect "frame.html" to "frame", and a frame refuses a stored redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/** Stores the page last, and only if it is this release's. */
async function install() {
  const cache = await caches.open(release);
  await Promise.all(essentials.map(async (name) => cache.put(name, await obtain(name))));
  const page = await (await fetch("./", { cache: "no-cache" })).text();
  if (!page.includes("loader.js")) throw new Error("the host has another release");
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await scope.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== release);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/**
 * Prefers the host's page, which brings a new release, to the stored one.
 * @param {Request} request
 */
async function openPage(request) {
  const stored = await caches.match("./", { cacheName: release });
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : stored),
    () => stored,
  );
  /** @type {Promise<Response>} */
  const patience = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds, stored));
  return Promise.race([fresh, patience]);
}

/** @param {FetchEvent} event */
async function openFile(event) {
  const stored = await caches.match(event.request.url, { cacheName: release, ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.ok && onDemand.includes(event.request.url)) {
    const copy = response.clone();
    event.waitUntil(caches.open(release).then((cache) => cache.put(event.request.url, copy)));
  }
  return response;
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const name = (url.origin + url.pathname).slice(scope.registration.scope.length);
  if (event.request.method !== "GET") return;
  event.respondWith(name === "" || name === "index.html" ? openPage(event.request) : openFile(event));
});
