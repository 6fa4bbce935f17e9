// Runs one long search or draws one GIF. The worker's name says which.

import runtime from "wasm_exec.js";
import wasm from "worker.wasm";
import { fetchWasm, prefersGzipCopy } from "./fetch-wasm.js";

importScripts(runtime);

(async () => {
  const go = new Go();
  const response = await fetchWasm(wasm, await prefersGzipCopy(wasm));
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  await go.run(instance);
  throw new Error("the worker has stopped");
})().catch((error) => {
  // Only an uncaught error reaches the page.
  setTimeout(() => {
    throw error;
  });
});
