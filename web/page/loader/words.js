// The page's fixed text, in the chosen language.

import site from "site.json";
import { root } from "../trouble.js";

const defaultLanguage = site.languages[0];
export const browserLanguage =
  navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]).find((tag) => site.languages.includes(tag)) ??
  defaultLanguage;

export const hasMessages = () => typeof hopDropFlipMessages !== "undefined";

/** @type {Loader["message"]} */
export const message = (language, key) => hopDropFlipMessages[key]?.[site.languages.indexOf(language)] ?? key;

let writtenLanguage = defaultLanguage;

/** @type {Loader["translate"]} */
export function translate(language) {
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
