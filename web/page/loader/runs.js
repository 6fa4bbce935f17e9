// Runs the program in the scene's frame. Ebitengine cannot outlive its WebGL
// context, nor Go a panic, so each run has a frame of its own.

import framePage from "frame.html";
import { element, root } from "../trouble.js";
import { keepOffline } from "./download.js";
import { isInView, limitCanvas, makeContext, seen, survives, waitsAs, whenDrawable } from "./drawing.js";
import { queuePresses, takePresses } from "./presses.js";
import { inTime, next } from "./waiting.js";
import { startWorker } from "./workers.js";

/** The game as the last run left it, in the program's own terms. */
let kept = "";

/**
 * Replaces the frame, which ends whatever ran in it.
 * @returns {Promise<FrameWindow>}
 */
export async function openFrame() {
  const frame = /** @type {HTMLIFrameElement} */ (element("scene").cloneNode());
  frame.src = framePage;
  element("scene").replaceWith(frame);
  await next(frame, "load");
  const frameWindow = /** @type {FrameWindow} */ (frame.contentWindow);
  if (!frameWindow.Go) throw new Error("the frame's files are missing");
  frameWindow.document.documentElement.style.overflow = "hidden";
  // Ebitengine asks in every frame, and a permissions policy may make that throw.
  Object.defineProperty(frameWindow.navigator, "getGamepads", { value: () => [] });
  // The binding sizes the canvas. Ebitengine would clear it, size it its own way and draw at once.
  frameWindow.addEventListener("resize", (event) => event.stopImmediatePropagation());
  return frameWindow;
}

/**
 * Runs the program once, and says how that ended.
 * @param {FrameWindow} frame
 * @param {WebAssembly.Module} module
 * @param {AbortController} queueing is aborted when the program takes the controls over.
 * @param {boolean} onPlainPieces
 * @returns {Promise<Ending>}
 */
async function runOnce(frame, module, queueing, onPlainPieces) {
  const lifetime = new AbortController();
  let focusedPiece = document.activeElement?.getAttribute("data-piece");
  let context = /** @type {WebGL2RenderingContext | null} */ (null);

  window.hopDropFlip.run = {
    signal: lifetime.signal,
    seen,
    kept,
    keep(state) {
      kept = state;
    },
    takePresses() {
      queueing.abort();
      return takePresses();
    },
    waitsAs: () => waitsAs(onPlainPieces),
    async openCanvas() {
      await whenDrawable();
      context = makeContext(frame);
      return context ? limitCanvas(frame, context) : 0;
    },
    worker(name) {
      const worker = startWorker(name);
      lifetime.signal.addEventListener("abort", () => worker.terminate());
      return worker;
    },
    started() {
      if (context) root.dataset.scene = "drawn";
      else if (isInView()) root.dataset.scene = "plain";
      if (focusedPiece && document.activeElement === document.body) {
        /** @type {HTMLElement | null} */ (document.querySelector(`[data-piece="${focusedPiece}"]`))?.focus();
      }
      focusedPiece = null;
      // Without storage or a secure address the page simply needs the network.
      keepOffline().catch(() => {});
    },
  };

  const go = new frame.Go();
  // Puts off the first garbage collection. The program lowers this once it runs.
  go.env = { GOGC: "1000" };
  /** @type {boolean} */
  const lost = await new Promise((resolve) => {
    const crashed = () => resolve(context?.isContextLost() ?? false);
    /** @param {Event} event */
    const onLoss = (event) => {
      // Ebitengine would reload the frame.
      event.stopImmediatePropagation();
      resolve(true);
    };
    frame.addEventListener("webglcontextlost", onLoss, true);
    element("scene").addEventListener("load", onLoss);
    // A trap leaves the program unusable without ending it. A mere notice has no error.
    frame.addEventListener("error", (event) => event.error && crashed());
    frame.WebAssembly.instantiate(module, go.importObject)
      .then((instance) => go.run(instance))
      .then(crashed, crashed);
  });
  lifetime.abort();
  return lost ? "context lost" : "crashed";
}

/**
 * Runs the program again after each fault, and returns when it has crashed even on the plain pieces.
 * @param {FrameWindow} firstFrame
 * @param {WebAssembly.Module} module
 * @param {AbortController} firstQueueing
 */
export async function keepRunning(firstFrame, module, firstQueueing) {
  let frame = firstFrame;
  let queueing = firstQueueing;
  let onPlainPieces = false;
  for (;;) {
    const ending = await runOnce(frame, module, queueing, onPlainPieces);
    onPlainPieces = root.dataset.scene === "plain";
    if (root.dataset.scene) root.dataset.scene = "restarting";
    if (!survives(ending)) {
      element("scene").remove();
      return;
    }
    if (queueing.signal.aborted) {
      queueing = new AbortController();
      queuePresses(queueing.signal, () => {});
    }
    frame = await inTime(openFrame());
  }
}
