// Runs the program in the scene's frame: at first, and again whenever a lost
// WebGL context has reloaded the frame.
(async () => {
  const loader = parent.hopDropFlip;
  const go = new Go();
  // The heap is small, so collecting less often costs little and speeds the start.
  go.env = { GOGC: "400" };
  document.documentElement.dataset.ready = "1";
  document.documentElement.style.overflow = "hidden";
  const module = await loader.module;
  try {
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } finally {
    loader.fail("load.crashed");
  }
})();
