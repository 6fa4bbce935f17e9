// Until the program runs, shows the puzzle, layout, language and theme that it will choose.
// The site builder has asked the program what each cue does to the page.

import site from "site.json";
import { element, root } from "../trouble.js";
import { lastPress } from "./presses.js";
import { load, nothingIsStored } from "./storage.js";
import { next } from "./waiting.js";
import { browserLanguage, message, translate } from "./words.js";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Cue} cue */
const holds = ({ link = [], stored, pressed, dark, language }) =>
  link.every((pattern) => RegExp(pattern, "i").test(location.hash)) &&
  (!stored || load(stored[0]) === stored[1]) &&
  (!pressed || lastPress(pressed[0]) === pressed[1]) &&
  (!dark || systemIsDark.matches) &&
  (!language || language === browserLanguage);

/**
 * Only what changes is set again, so that a switch stays as it was pressed.
 * @type {Cue["look"]}
 */
const shown = {};

/** Sets the attributes of those elements that have been parsed. */
export function showLook() {
  const look = Object.assign({}, ...site.cues.filter(holds).map((cue) => cue.look));
  for (const [place, value] of Object.entries(look)) {
    const [id, name] = place.split(" ");
    const target = element(id);
    if (!target || shown[place] === value) continue;
    shown[place] = value;
    if (name === "value" || name === "checked") Object.assign(target, { [name]: value });
    else if (value) target.setAttribute(name, value);
    else target.removeAttribute(name);
  }
}

export function showWords() {
  translate(root.lang);
  element("language").textContent = message(root.lang, `language.${element("language").lang}`);
  element("heading").textContent = message(root.lang, `${root.dataset.puzzle}.title`);
}

/** Only the program can word the goal of a game that the site builder has not opened. */
export function showCaption() {
  const { title, goals } = site.captions[root.lang][root.dataset.puzzle ?? ""];
  const foreseen = !lastPress("puzzle") && (location.hash || nothingIsStored());
  element("loading-goal").textContent = (foreseen && goals[location.hash]) || title;
}

/** Puts the empty scene on the stage. Resolves when it has arrived, or is known not to. */
export async function showStill() {
  const still = /** @type {HTMLImageElement} */ (element("still"));
  const { clientWidth, clientHeight } = element("stage");
  const shape = clientWidth > clientHeight * site.wideFrom ? "wide" : "tall";
  const name = site.stills[`${root.dataset.puzzle}-${root.dataset.theme}-${shape}`];
  if (clientWidth === 0 || root.dataset.scene || name === still.getAttribute("src")) return;
  still.src = name;
  await Promise.race([next(still, "load"), next(still, "error")]);
  still.hidden = still.naturalWidth === 0;
}
