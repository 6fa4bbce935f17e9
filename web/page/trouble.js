// Says why the page cannot start. guard.js shares this with the loader, so its syntax is old.

export const root = document.documentElement;

/** Tests for one feature of each oldest browser in .browserslistrc. */
export function browserIsSupported() {
  try {
    // Safari before 16 refuses this under the page's policy.
    const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
    new WebAssembly.Instance(new WebAssembly.Module(emptyModule));
    const oldChromium = !("throwIfAborted" in AbortSignal.prototype);
    const oldFirefox = CSS.supports("-moz-appearance", "none") && !("toSorted" in Array.prototype);
    return !oldChromium && !oldFirefox;
  } catch (_error) {
    return false;
  }
}

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Reports whether the style sheet has arrived, down to its last rule. */
export function isStyled() {
  return getComputedStyle(root).getPropertyValue("--styled") !== "";
}

/**
 * The few messages that the page itself carries, by language. "link" is the pattern of a link that asks for it.
 * @returns {Record<string, Record<string, string>>}
 */
export function failures() {
  return JSON.parse(element("failures").textContent);
}

/**
 * Hides all but one element and its ancestors.
 * @param {Element} shown
 */
function showAlone(shown) {
  const parent = /** @type {Element} */ (shown.parentNode);
  for (let i = 0; i < parent.children.length; i++) {
    const child = /** @type {HTMLElement} */ (parent.children[i]);
    if (child !== shown) child.style.display = "none";
  }
  if (parent !== document.body) showAlone(parent);
}

/**
 * @param {string} key
 * @param {string} language
 * @param {() => void} retry
 */
export function showFailure(key, language, retry) {
  const catalogues = failures();
  const words = catalogues[language] || catalogues[root.lang];
  element("main").setAttribute("data-state", "error");
  element("trouble").setAttribute("data-shown", "1");
  element("alert").textContent = words[key];
  element("retry").textContent = words["load.retry"];
  element("retry").hidden = key === "load.unsupported";
  element("retry").onclick = retry;
  if (!isStyled()) {
    showAlone(element("trouble"));
    element("dismiss").hidden = true;
  }
}
