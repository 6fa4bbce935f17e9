// Keeps one whole release for use offline. Every file but the page has its
// content's hash in its name, so a page can only ever get its own files.

import wasm from "app.wasm";
import loader from "loader.js";
import files from "release.json";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `hopdropflip ${scope.registration.scope} `;
const release = family + files.hash;
const handOver = `${family}download`;
const patienceMilliseconds = 4000;

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
async function fetchWhole(name, cache) {
  const response = await fetch(name, { cache });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  // Some hosts redirect "frame.html" to "frame", and a frame refuses a stored redirect.
  return response.redirected ? new Response(response.body, response) : response;
}

/** @param {string} name */
async function fetchPage(name) {
  const page = await (await fetchWhole(name, "no-cache")).text();
  if (!page.includes(loader)) throw new Error("the host has another release");
  return page;
}

/**
 * Stores the page last, and only if it is this release's.
 * @param {Cache} cache
 */
async function storeRelease(cache) {
  /** @param {string} name */
  const store = async (name) => cache.put(name, (await caches.match(name)) ?? (await fetchWhole(name, "force-cache")));
  await Promise.all(files.essentials.map(store));
  await cache.put("licences.txt", await fetchWhole("licences.txt", "no-cache"));
  // Most visitors have the folder's own address in their cache, but not every host has the page there.
  const page = await fetchPage("./").catch(() => fetchPage("index.html"));
  await cache.put("./", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** Leaves nothing behind if it fails. */
async function install() {
  // The page knows the cheapest way to the wasm, and asks for an update once it has it.
  if (!(await caches.match(wasm))) throw new Error("the page has not stored its wasm yet");
  try {
    await storeRelease(await caches.open(release));
  } catch (error) {
    await Promise.all([caches.delete(release), caches.delete(handOver)]);
    throw error;
  }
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

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function openFile(event, name) {
  const stored = await caches.match(event.request.url, { cacheName: release, ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.ok && files.onDemand.includes(name)) {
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
  event.respondWith(name === "" || name === "index.html" ? openPage(event.request) : openFile(event, name));
});
