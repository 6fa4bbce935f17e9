// Runs one long search. The request is the worker's name. The site builder
// makes recorder.js, which draws one GIF, from this by naming another wasm.
importScripts("wasm_exec.js");

(async () => {
  const go = new Go();
  const response = await fetchWasm("worker.wasm", await prefersGzipCopy("worker.wasm"));
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  await go.run(instance);
  throw new Error("the worker has stopped");
})().catch((error) => {
  // Only an uncaught error reaches the page.
  setTimeout(() => {
    throw error;
  });
});
