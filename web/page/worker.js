// Runs one long search. The request is the worker's name.
importScripts("wasm_exec.js");

(async () => {
  const go = new Go();
  const response = await fetchWasm("worker.wasm", await prefersGzipCopy("worker.wasm"));
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  await go.run(instance);
  throw new Error("the search has stopped");
})().catch((error) => {
  // Only an uncaught error reaches the page, which then searches by itself.
  setTimeout(() => {
    throw error;
  });
});
