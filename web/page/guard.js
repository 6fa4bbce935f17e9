// Says why the page cannot start. It is inline in the page, for when the loader
// is lost or too new to parse, so its own syntax is old. The loader has a copy.

/** Tests for one feature of each oldest browser in .browserslistrc. */
function browserIsSupported() {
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
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Reports whether the style sheet has arrived, down to its last rule. */
function isStyled() {
  return getComputedStyle(document.documentElement).getPropertyValue("--styled") !== "";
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
function showFailure(key, language, retry) {
  const catalogues = JSON.parse(element("failures").textContent);
  const words = catalogues[language] || catalogues[document.documentElement.lang];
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

function checkLoader() {
  if (window.hopDropFlip) return;
  const inLink = /[?&]lang=([a-z]+)/.exec(location.hash);
  const language = inLink ? inLink[1] : navigator.language.split("-")[0];
  const key = browserIsSupported() ? "load.failed" : "load.unsupported";
  showFailure(key, language, location.reload.bind(location));
}

addEventListener("DOMContentLoaded", checkLoader);
