// Does what must happen before the Go program runs: it shows the title and the
// rules in the right language and theme, and downloads the wasm.
(() => {
  const root = document.documentElement;
  const wasmBytes = Number("%wasm-bytes%");
  const stallMilliseconds = 30000;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const preferred = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag)) ?? "en";
  const browserLanguage = preferred.slice(0, 2).toLowerCase();

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @type {Loader["message"]} */
  const message = (language, key) => hopDropFlipMessages[language]?.[key] ?? key;

  /** @type {Loader["load"]} */
  function load(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  /** @type {Loader["save"]} */
  function save(key, value) {
    try {
      if (value) localStorage.setItem(key, value);
      else localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  }

  // The page arrives in English.
  let written = "en";

  /** @type {Loader["translate"]} */
  function translate(language) {
    root.lang = language;
    if (language === written) return;
    written = language;
    for (const node of document.querySelectorAll("[data-text], [data-label], [data-title]")) {
      const { text, label, title } = /** @type {HTMLElement} */ (node).dataset;
      if (text) node.textContent = message(language, text);
      if (label) node.setAttribute("aria-label", message(language, label));
      if (title) node.setAttribute("title", message(language, title));
    }
  }

  /** Guesses what the program will decide, so that the first paint is right. */
  function preview() {
    /** @type {(wanted: (string | null | undefined)[], allowed: string[]) => string | undefined} */
    const first = (wanted, allowed) => allowed.find((value) => value === wanted.find((w) => w && allowed.includes(w)));
    /** @param {string} name */
    const setting = (name) => load(`hopdropflip/setting/${name}`).slice(2);
    const [path, query] = location.hash.slice(2).split("?");
    const link = new URLSearchParams(query);
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = first([setting("theme"), system], ["light", "dark"]);
    root.dataset.puzzle = first([path, setting("puzzle"), "frogs"], "%puzzles%".split(" "));
    if (link.get("embed") === "1") root.dataset.embed = "1";
    root.lang = first([link.get("lang"), setting("language"), browserLanguage], ["en", "ko"]) ?? "en";
  }

  /** @type {Loader["fail"]} */
  async function fail(key) {
    await parsed;
    element("main").dataset.state = "error";
    element("alert").textContent = message(root.lang, key);
    element("trouble").dataset.shown = "1";
    element("retry").hidden = false;
    element("retry").onclick = retry;
  }

  /** @type {Uint8Array<ArrayBuffer>[]} */
  let chunks = [];

  /** @param {BodyInit | null} body */
  const asWasm = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });

  /**
   * Reads a copy of the download, to show its progress and to check its length.
   * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
   * @param {() => void} alive
   */
  async function follow(body, alive) {
    const reader = body.getReader();
    let received = 0;
    let shownAt = performance.now();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      alive();
      chunks.push(part.value);
      received += part.value.length;
      // Painting the bar for every chunk would slow a fast line down.
      if (performance.now() > shownAt + 150) {
        shownAt = performance.now();
        document.getElementById("download")?.setAttribute("value", String(received / wasmBytes));
      }
    }
    if (received !== wasmBytes) throw new Error("cut off");
  }

  /**
   * Compiles while downloading, whatever type the host claims the file has.
   * @param {RequestCache} cache
   */
  async function download(cache) {
    const abort = new AbortController();
    let watchdog = 0;
    const alive = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => abort.abort(), stallMilliseconds);
    };
    try {
      alive();
      const response = await fetch("app.wasm", { cache, signal: abort.signal });
      const copy = response.clone().body;
      if (!response.ok || !copy) throw new Error(`status ${response.status}`);
      const typed = response.headers.get("Content-Type") === "application/wasm" ? response : asWasm(response.body);
      return (await Promise.all([WebAssembly.compileStreaming(typed), follow(copy, alive)]))[0];
    } finally {
      clearTimeout(watchdog);
    }
  }

  /** Reloads, but first replaces a damaged wasm that a cache might offer again. */
  async function retry() {
    if (chunks.length > 0) {
      element("main").dataset.state = "loading";
      element("trouble").removeAttribute("data-shown");
      await download("reload").catch(() => {});
    }
    location.reload();
  }

  /** Hands the wasm to the service worker, to spare it a second download. */
  async function keepOffline() {
    const downloaded = chunks;
    chunks = [];
    if (downloaded.length === 0 || root.dataset.embed) return;
    if (!(await caches.match("app.wasm"))) {
      const cache = await caches.open(`hopdropflip ${new URL(".", location.href)} download`);
      await cache.put("app.wasm", asWasm(new Blob(downloaded)));
    }
    await navigator.serviceWorker.register("sw.js");
  }

  const beforeStart = new AbortController();
  preview();
  window.hopDropFlip = {
    module: download("default").catch(() => {
      fail("WebAssembly" in window ? "load.failed" : "load.unsupported");
      return new Promise(() => {});
    }),
    browserLanguage,
    message,
    load,
    save,
    translate(language) {
      beforeStart.abort();
      translate(language);
    },
    fail,
    worker: (name) => new Worker("worker.js", { name }),
    // Without storage or a secure address the page simply needs the network.
    started: () => keepOffline().catch(() => {}),
  };

  parsed.then(() => {
    if (beforeStart.signal.aborted) return;
    translate(root.lang);
    // Until the program runs, a tab shows its rules and says what to open.
    element("tabs").addEventListener(
      "click",
      (event) => {
        const tab = /** @type {Element} */ (event.target).closest("button");
        if (tab) location.hash = `#/${tab.dataset.arg}`;
        preview();
      },
      { signal: beforeStart.signal },
    );
  });

  // The frame's own files can fail to arrive too.
  document.addEventListener(
    "load",
    (event) => {
      const frame = /** @type {HTMLIFrameElement} */ (event.target);
      if (frame.id === "scene" && !frame.contentDocument?.documentElement.dataset.ready) fail("load.failed");
    },
    true,
  );
})();
