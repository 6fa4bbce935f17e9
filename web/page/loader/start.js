// The order of start-up. The site builder bundles this module and its imports into loader.js.

import { browserIsSupported, element, isStyled, root, showFailure } from "../trouble.js";
import { download, retry } from "./download.js";
import { watchAttention } from "./drawing.js";
import { queuePresses } from "./presses.js";
import { showCaption, showLook, showStill, showWords, systemIsDark } from "./preview.js";
import { keepRunning, openFrame } from "./runs.js";
import { saveBytes, saveCanvas, saveFigure } from "./saving.js";
import { load, persist, save } from "./storage.js";
import { inTime, next } from "./waiting.js";
import { browserLanguage, hasMessages, message, translate } from "./words.js";
import { isOutdated } from "./workers.js";

// On a slow line the wasm would starve the still picture, so it waits, but no longer than this.
const headStartMilliseconds = 2000;

const documentParsed = next(document, "readystatechange");
const deferredScriptsRun = next(document, "DOMContentLoaded");
const styleAnswered = new Promise((resolve) => {
  /** @param {Event} event */
  const listener = (event) => {
    if (event.target instanceof HTMLLinkElement && event.target.rel === "stylesheet") resolve(undefined);
  };
  document.addEventListener("load", listener, true);
  document.addEventListener("error", listener, true);
});
// Nothing at all is painted while the page waits for a style sheet.
const styleSettled = inTime(styleAnswered).catch(() => {
  document.querySelector("link[rel=stylesheet]")?.remove();
});

/** @param {string} key */
async function fail(key) {
  await Promise.all([documentParsed, styleSettled]);
  showFailure(key, root.lang, retry);
}

/**
 * Shows the page as it will be, and lets it be pressed. Resolves once the still picture is there.
 * @param {AbortSignal} signal is aborted when the program takes over.
 */
async function preview(signal) {
  const refresh = async () => {
    if (signal.aborted) return;
    showLook();
    if (hasMessages()) showWords();
    if (isStyled()) await showStill();
    showCaption(); // any sooner, and its font could hold the picture up
  };
  await documentParsed;
  showLook();
  queuePresses(signal, refresh);
  deferredScriptsRun.then(refresh);
  await styleSettled;
  const pictured = refresh();
  systemIsDark.addEventListener("change", refresh, { signal });
  addEventListener("resize", refresh, { signal });
  await pictured;
}

async function checkPageFiles() {
  await Promise.all([deferredScriptsRun, styleSettled]);
  if (!hasMessages() || !isStyled()) throw new Error("the page's files are missing");
}

async function start() {
  showLook();
  if (!browserIsSupported()) {
    documentParsed.then(showLook);
    deferredScriptsRun.then(() => hasMessages() && showWords());
    return fail("load.unsupported");
  }

  // 1. The page and its still picture come first.
  const queueing = new AbortController();
  const pictured = preview(queueing.signal);
  const lineIsFree = Promise.race([pictured, new Promise((resolve) => setTimeout(resolve, headStartMilliseconds))]);

  // 2. The program and all that it reads arrive, in any order.
  const compiled = download(lineIsFree, "default");
  window.hopDropFlip.module = compiled;
  const frameOpened = Promise.all([documentParsed, lineIsFree]).then(openFrame);
  const others = Promise.all([frameOpened, checkPageFiles()]);
  documentParsed.then(watchAttention);
  // A stall offers Retry, but the wait goes on.
  compiled.then(() => inTime(others)).catch(() => fail("load.failed"));
  const [module, [frame]] = await Promise.all([compiled, others]);
  element("retry").hidden = true;

  // 3. Only then does it run.
  await keepRunning(frame, module, queueing);
  return fail("load.crashed");
}

window.hopDropFlip = {
  browserLanguage,
  message,
  load,
  save,
  persist,
  translate,
  saveBytes,
  saveCanvas,
  saveFigure,
  isOutdated,
};
start().catch((error) => {
  console.warn(error);
  fail("load.failed");
});
