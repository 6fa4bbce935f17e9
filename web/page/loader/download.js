// Downloads the program, and hands it to the service worker.

import wasm from "app.wasm";
import site from "site.json";
import { asWasm, fetchWasm, prefersGzipCopy } from "../fetch-wasm.js";
import { element, root } from "../trouble.js";
import { inTime, stallMilliseconds } from "./waiting.js";

// Painting the bar for every chunk would slow a fast line down.
const progressMilliseconds = 150;

/** @type {Uint8Array<ArrayBuffer>[]} */
let chunks = [];

/**
 * Reads a copy of the download, to show its progress and to check its length.
 * @param {Response} copy
 * @param {() => void} alive
 */
async function follow(copy, alive) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (copy.body).getReader();
  let received = 0;
  let shownAt = performance.now();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    alive();
    chunks.push(part.value);
    received += part.value.length;
    if (performance.now() > shownAt + progressMilliseconds) {
      shownAt = performance.now();
      document.getElementById("download")?.setAttribute("value", String(received / site.wasmBytes));
    }
  }
  if (received !== site.wasmBytes) throw new Error("the download was cut off");
}

/** @param {(signal: AbortSignal) => Promise<Response>} request */
async function compileAsItArrives(request) {
  const abort = new AbortController();
  let watchdog = 0;
  const alive = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => abort.abort(), stallMilliseconds);
  };
  try {
    alive();
    const response = await request(abort.signal);
    const copy = response.clone();
    const [module] = await Promise.all([WebAssembly.compileStreaming(response), follow(copy, alive)]);
    return module;
  } finally {
    clearTimeout(watchdog);
  }
}

/** Even naming the caches throws where storage is blocked. */
async function storedWasm() {
  try {
    return await caches.match(wasm);
  } catch {
    return undefined;
  }
}

let mayBeDamaged = false;

/**
 * @param {Promise<unknown>} lineIsFree
 * @param {RequestCache} cache
 */
export async function download(lineIsFree, cache) {
  const stored = await storedWasm();
  // Its length was checked before it was stored.
  if (stored) return WebAssembly.compileStreaming(stored);
  const asked = inTime(prefersGzipCopy(wasm)).catch(() => "DecompressionStream" in window);
  const [gzipCopy] = await Promise.all([asked, lineIsFree]);
  try {
    return await compileAsItArrives((signal) => fetchWasm(wasm, gzipCopy, { cache, signal }));
  } catch (error) {
    mayBeDamaged = true;
    throw error;
  }
}

/** Reloads, but first replaces a damaged wasm that the browser's cache might offer again. */
export async function retry() {
  if (mayBeDamaged) {
    element("main").dataset.state = "loading";
    element("trouble").removeAttribute("data-shown");
    await download(Promise.resolve(), "reload").catch(() => {});
  }
  location.reload();
}

/** The service worker never fetches the wasm. It installs only once it finds it here. */
export async function keepOffline() {
  const downloaded = chunks;
  chunks = [];
  if (root.dataset.embed || !navigator.serviceWorker) return;
  const handOver = `hopdropflip ${new URL(".", location.href)} download`;
  try {
    const isNew = !(await storedWasm());
    if (isNew && downloaded.length === 0) return;
    if (isNew) {
      const cache = await caches.open(handOver);
      await cache.put(wasm, asWasm(new Blob(downloaded)));
    }
    const registration = await navigator.serviceWorker.register("sw.js");
    // An older worker's own look for a new release may have come too early.
    if (isNew && registration.active) await registration.update();
  } catch {
    await caches.delete(handOver);
  }
}
