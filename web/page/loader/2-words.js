// The page's fixed text, in the chosen language.

const root = document.documentElement;
const defaultLanguage = site.languages[0];
const browserLanguage =
  navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]).find((tag) => site.languages.includes(tag)) ??
  defaultLanguage;

const hasMessages = () => typeof hopDropFlipMessages !== "undefined";

/** @type {Loader["message"]} */
const message = (language, key) => hopDropFlipMessages[language]?.[key] ?? key;

let writtenLanguage = defaultLanguage;

/** @type {Loader["translate"]} */
function translate(language) {
  root.lang = language;
  if (language === writtenLanguage) return;
  writtenLanguage = language;
  for (const node of document.querySelectorAll("[data-text], [data-label], [data-title]")) {
    const { text, label, title } = /** @type {HTMLElement} */ (node).dataset;
    if (text) node.textContent = message(language, text);
    if (label) node.setAttribute("aria-label", message(language, label));
    if (title) node.setAttribute("title", message(language, title));
  }
}
