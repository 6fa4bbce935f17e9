// Decides when the program may have a WebGL context. A browser has only a few,
// and takes the oldest away, so frames that always took theirs back would never rest.

import { element } from "../trouble.js";

const lossesRetriedAtOnce = 3;
const lossesRetriedAtAll = 6;
const lossMemoryMilliseconds = 120000;

const framed = window !== top;
let inView = !framed;

/**
 * A resting scene is drawn again when it is touched or scrolled to, and a broken one never.
 * @type {"allowed" | "resting" | "broken"}
 */
let drawing = "allowed";

/** @type {number[]} */
let lossTimes = [];

let onDrawable = () => {};
let onSeen = () => {};

/**
 * Resolves once the stage has been in view.
 * @type {Promise<void>}
 */
export const seen = new Promise((resolve) => {
  onSeen = resolve;
  if (inView) resolve();
});

const mayDraw = () => inView && drawing === "allowed";

export const isInView = () => inView;

/**
 * @param {boolean} onPlainPieces keeps them until a scene is drawn, or the page would jump at each try.
 * @returns {ReturnType<Run["waitsAs"]>}
 */
export function waitsAs(onPlainPieces) {
  if (mayDraw()) return onPlainPieces ? "off" : "";
  return inView || drawing === "broken" ? "off" : "on";
}

function resumeDrawing() {
  onSeen();
  if (drawing === "resting") drawing = "allowed";
  if (mayDraw()) onDrawable();
}

/** @returns {Promise<void>} */
export function whenDrawable() {
  return new Promise((resolve) => {
    onDrawable = resolve;
    if (mayDraw()) resolve();
  });
}

export function watchAttention() {
  document.addEventListener("click", resumeDrawing);
  document.addEventListener("keydown", resumeDrawing);
  if (!framed) return;
  const observer = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    if (inView) resumeDrawing();
  });
  observer.observe(element("stage"));
}

/**
 * Takes note of how a run has ended, and reports whether another is worth a try.
 * @param {Ending} ending
 */
export function survives(ending) {
  if (drawing === "broken") return false;
  if (ending === "crashed") drawing = "broken";
  else if (inView) noteLostContext();
  return true;
}

function noteLostContext() {
  const now = Date.now();
  lossTimes = [...lossTimes.filter((time) => now - time < lossMemoryMilliseconds), now];
  const inUse = !framed || document.hasFocus();
  if (lossTimes.length > lossesRetriedAtAll) drawing = "broken";
  else if (lossTimes.length > lossesRetriedAtOnce || !inUse) drawing = "resting";
}

/**
 * Ebitengine gets the context made here, which lacks the multisampling and
 * transparency that it would ask for and that sprites have no use for.
 * @param {FrameWindow} frame
 */
export function makeContext(frame) {
  try {
    /** @type {WebGLContextAttributes} */
    const options = { antialias: false, alpha: false, depth: false };
    return frame.document.querySelector("canvas")?.getContext("webgl2", options) ?? null;
  } catch {
    return null;
  }
}

/**
 * Returns the longest side that the device allows, and holds the canvas to it:
 * Ebitengine sizes the canvas too, and then panics if it is too large.
 * @param {FrameWindow} frame
 * @param {WebGL2RenderingContext} gl
 */
export function limitCanvas(frame, gl) {
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) => gl.getParameter(name));
  // Ebitengine's atlas rounds the limit down to a power of two.
  const longestSide = 2 ** Math.floor(Math.log2(Math.min(...limits)));
  for (const side of ["width", "height"]) {
    const native = Object.getOwnPropertyDescriptor(frame.HTMLCanvasElement.prototype, side);
    Object.defineProperty(gl.canvas, side, {
      get: native?.get,
      set: (pixels) => native?.set?.call(gl.canvas, Math.min(pixels, longestSide)),
    });
  }
  return longestSide;
}
