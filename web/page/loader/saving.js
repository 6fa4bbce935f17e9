// Hands pictures to the browser as files.

import koreanFont from "korean.ttf";
import latinFont from "latin.ttf";
import { root } from "../trouble.js";
import { next } from "./waiting.js";
import { message } from "./words.js";

/** @type {(name: string, address: string) => void} */
function saveAddress(name, address) {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

/** @type {(name: string, bytes: BlobPart, type: string) => void} */
export function saveBytes(name, bytes, type) {
  // A browser may ask first, and reads the file only after the answer.
  const keptMilliseconds = 600_000;
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  saveAddress(name, address);
  setTimeout(() => URL.revokeObjectURL(address), keptMilliseconds);
}

/** @type {(name: string, canvas: HTMLCanvasElement) => void} */
export function saveCanvas(name, canvas) {
  canvas.toBlob((png) => png && saveBytes(name, png, png.type));
}

/** @type {(family: string, weight: string, file: string) => Promise<string>} */
async function embeddedFont(family, weight, file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await response.arrayBuffer()], { type: "font/ttf" }));
  await next(reader, "loadend");
  return `@font-face{font-family:"${family}";font-weight:${weight};src:url(${reader.result})}`;
}

/**
 * @param {SVGSVGElement} svg
 * @param {number} scale is pixels to one of the figure's units.
 */
function sizedCopy(svg, scale) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute("width", String(Math.round(width * scale)));
  copy.setAttribute("height", String(Math.round(height * scale)));
  return copy;
}

/** @param {SVGSVGElement} svg */
const svgAddress = (svg) =>
  `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;

/**
 * The file carries its fonts, so that it needs nothing of the page or the reader's device.
 * @param {string} name
 * @param {SVGSVGElement} svg
 */
async function saveAsSVG(name, svg) {
  const scale = 2;
  const copy = sizedCopy(svg, scale);
  const fonts = [embeddedFont("Nunito", "500 800", latinFont)];
  if (/\p{Script=Hangul}/u.test(copy.textContent ?? "")) fonts.push(embeddedFont("Noto Sans KR", "500", koreanFont));
  const style = document.createElementNS(svg.namespaceURI, "style");
  style.textContent = (await Promise.all(fonts)).join("");
  copy.append(style);
  saveAddress(name, svgAddress(copy));
}

/**
 * Returns a function that writes a label of the figure where the page shows it, in its colour for paper.
 * @param {SVGTextElement} label
 * @param {DOMMatrix} fromScreen leads to the figure's units.
 * @returns {(context: CanvasRenderingContext2D) => void}
 */
function labelWriter(label, fromScreen) {
  const { fontWeight, fontSize, fontFamily, opacity, textAnchor } = getComputedStyle(label);
  const { a, b, c, d, e, f } = fromScreen.multiply(/** @type {DOMMatrix} */ (label.getScreenCTM()));
  // WebKit misplaces the first character of a label that is not anchored at its start.
  const [x, y] = ["x", "y"].map((name) => Number(label.getAttribute(name)));
  const textAlign = textAnchor === "middle" ? "center" : textAnchor;
  const fillStyle = label.closest("[fill]")?.getAttribute("fill");
  const text = label.textContent ?? "";
  return (context) => {
    context.save();
    context.transform(a, b, c, d, e, f);
    const font = `${fontWeight} ${fontSize} ${fontFamily}`;
    Object.assign(context, { font, textAlign, fillStyle, globalAlpha: opacity });
    context.fillText(text, x, y);
    context.restore();
  };
}

/**
 * The canvas writes the labels itself: an SVG image may be drawn before its fonts are ready, and then has none.
 * @param {string} name
 * @param {SVGSVGElement} svg
 */
async function saveAsPNG(name, svg) {
  const scale = 4;
  const fromScreen = /** @type {DOMMatrix} */ (svg.getScreenCTM()).inverse();
  const labels = [...svg.querySelectorAll("text")].filter((label) => label.getNumberOfChars() > 0);
  const writers = labels.map((label) => labelWriter(label, fromScreen));
  const copy = sizedCopy(svg, scale);
  for (const label of copy.querySelectorAll("text")) label.remove();
  const picture = Object.assign(new Image(), { src: svgAddress(copy) });
  await picture.decode();

  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(picture, 0, 0);
  context.scale(scale, scale);
  for (const write of writers) write(context);
  saveCanvas(name, canvas);
}

/**
 * Saves a figure in the format that the name ends with. Its note says so if that fails.
 * @param {string} name
 * @param {Element} figure
 */
export async function saveFigure(name, figure) {
  const svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
  const note = /** @type {Element} */ (figure.querySelector(".unsaved"));
  note.textContent = "";
  try {
    if (name.endsWith(".png")) await saveAsPNG(name, svg);
    else await saveAsSVG(name, svg);
  } catch {
    note.textContent = message(root.lang, "figure.unsaved");
  }
}
