// Runs one long search or draws one GIF. The worker's name says which.

import runtime from "wasm_exec.js";
import wasm from "worker.wasm";
import { fetchWasm, prefersGzipCopy } from "./fetch-wasm.js";

importScripts(runtime);

/**
 * Tells the page of each part that arrives, or it would take a slow line for a stall.
 * @param {Response} copy
 */
async function follow(copy) {
  const reader = /** @type {ReadableStream} */ (copy.body).getReader();
  while (!(await reader.read()).done) postMessage("downloading");
}

(async () => {
  const go = new Go();
  const response = await fetchWasm(wasm, await prefersGzipCopy(wasm));
  const followed = follow(response.clone());
  const [{ instance }] = await Promise.all([WebAssembly.instantiateStreaming(response, go.importObject), followed]);
  await go.run(instance);
  throw new Error("the worker has stopped");
})().catch((error) => {
  // Only an uncaught error reaches the page.
  setTimeout(() => {
    throw error;
  });
});
