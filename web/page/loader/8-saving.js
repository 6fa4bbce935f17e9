// Hands pictures to the browser as files.

/** @type {(name: string, address: string) => void} */
function saveAddress(name, address) {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

/** @type {(name: string, bytes: BlobPart, type: string) => void} */
function saveBytes(name, bytes, type) {
  // A browser may ask first, and reads the file only after the answer.
  const keptMilliseconds = 600_000;
  const address = URL.createObjectURL(new Blob([bytes], { type }));
  saveAddress(name, address);
  setTimeout(() => URL.revokeObjectURL(address), keptMilliseconds);
}

/** @type {(name: string, canvas: HTMLCanvasElement) => void} */
function saveCanvas(name, canvas) {
  canvas.toBlob((png) => png && saveBytes(name, png, png.type));
}

/** @type {(family: string, weight: string, file: string) => Promise<string>} */
async function embeddedFont(family, weight, file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await response.arrayBuffer()], { type: "font/ttf" }));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return `@font-face{font-family:"${family}";font-weight:${weight};src:url(${reader.result})}`;
}

/**
 * Returns the address of a copy that needs nothing of the page: it has a size, and its fonts inside.
 * @param {SVGSVGElement} svg
 * @param {number} scale is pixels to one of the figure's units.
 */
async function standAlone(svg, scale) {
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute("width", String(Math.round(width * scale)));
  copy.setAttribute("height", String(Math.round(height * scale)));
  const fonts = [embeddedFont("Nunito", "500 800", "latin.ttf")];
  if (/\p{Script=Hangul}/u.test(copy.textContent ?? "")) fonts.push(embeddedFont("Noto Sans KR", "500", "korean.ttf"));
  const style = document.createElementNS(svg.namespaceURI, "style");
  style.textContent = (await Promise.all(fonts)).join("");
  copy.append(style);
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
}

/** @type {(name: string, svg: SVGSVGElement) => Promise<void>} */
async function saveAsPNG(name, svg) {
  const scale = 4;
  const picture = new Image();
  picture.src = await standAlone(svg, scale);
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  saveCanvas(name, canvas);
}

/**
 * Saves a figure in the format that the name ends with. Its note says so if that fails.
 * @param {string} name
 * @param {Element} figure
 */
async function saveFigure(name, figure) {
  const svgScale = 2;
  const svg = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
  const note = /** @type {Element} */ (figure.querySelector(".unsaved"));
  note.textContent = "";
  try {
    if (name.endsWith(".png")) await saveAsPNG(name, svg);
    else saveAddress(name, await standAlone(svg, svgScale));
  } catch {
    note.textContent = message(root.lang, "figure.unsaved");
  }
}
