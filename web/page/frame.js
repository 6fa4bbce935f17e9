// Runs the program in the scene's frame: at first, and again whenever a lost
// WebGL context has reloaded the frame.
(async () => {
  const loader = parent.hopDropFlip;
  const go = new Go();
  // Puts off the first garbage collection. The program lowers this once it runs.
  go.env = { GOGC: "1000" };
  document.documentElement.dataset.ready = "1";
  document.documentElement.style.overflow = "hidden";
  const module = await loader.module;
  try {
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } finally {
    loader.fail("load.crashed");
  }
})();
