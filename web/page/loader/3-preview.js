// Until the program runs, shows the puzzle, layout, language and theme that it will choose.

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * What has been pressed meanwhile, as the last argument of each action.
 * @type {Record<string, string | undefined>}
 */
const chosen = {};

function readLink() {
  const [puzzle, query] = location.hash.slice(2).split("?");
  return { puzzle, parameters: new URLSearchParams(query) };
}

/**
 * Returns the first wish that is allowed, or else the first that is allowed.
 * @param {(string | null | undefined)[]} wishes
 * @param {string[]} allowed
 */
const firstAllowed = (wishes, allowed) => wishes.find((wish) => wish && allowed.includes(wish)) ?? allowed[0];

/** Sets what the style sheet goes by, so that the first paint is right. */
function previewRoot() {
  const link = readLink();
  const system = systemIsDark.matches ? "dark" : "light";
  root.dataset.theme = firstAllowed([chosen.theme ?? setting("theme"), system], ["light", "dark"]);
  root.dataset.puzzle = firstAllowed([chosen.puzzle, link.puzzle, setting("puzzle")], site.puzzles);
  root.toggleAttribute("data-own-controls", site.ownControls[root.dataset.puzzle]);
  const languages = [chosen.language, link.parameters.get("lang"), setting("language"), browserLanguage];
  root.lang = firstAllowed(languages, site.languages);
  const embedded = ["1", "true"].includes(link.parameters.get("embed") ?? "");
  const learning = Boolean(link.parameters.get("learn")) && !embedded && !("leave-lesson" in chosen);
  if (embedded) root.dataset.embed = "1";
  root.toggleAttribute("data-learn", learning);
  root.toggleAttribute("data-no-answers", ["0", "false"].includes(link.parameters.get("answers") ?? ""));
}

/** Gives each list or switch that has a data-setting its stored value. */
function previewSettings() {
  for (const control of document.querySelectorAll("[data-setting]")) {
    const value = setting(control.getAttribute("data-setting") ?? "");
    if (!value) continue;
    if (control instanceof HTMLSelectElement) control.value = value;
    else if (control instanceof HTMLInputElement) control.checked = value === "on";
    else control.setAttribute("aria-checked", String(value === "on"));
  }
}

function previewParts() {
  for (const puzzle of site.puzzles) {
    element(`tab-${puzzle}`).setAttribute("aria-selected", String(puzzle === root.dataset.puzzle));
  }
  const learning = root.hasAttribute("data-learn");
  const noAnswers = root.hasAttribute("data-no-answers");
  element("learn").hidden = !learning;
  element("best-score").hidden = learning || noAnswers;
  element("hint").hidden = noAnswers;
  element("watch").hidden = noAnswers;
}

/** Reports whether the game that will open is set up as the still picture's is. */
function opensClassic() {
  const link = readLink();
  // Without a link, only the first puzzle opens on its classic.
  if (link.puzzle !== root.dataset.puzzle) return root.dataset.puzzle === site.puzzles[0];
  const classic = new URLSearchParams(site.classics[link.puzzle]);
  const notSetUp = ["lang", "embed", "watch", "moves", "answers"];
  return [...link.parameters].every(([name, value]) => notSetUp.includes(name) || classic.get(name) === value);
}

function previewGoal() {
  // Only the program can word another set-up's goal.
  const key = `${root.dataset.puzzle}.${opensClassic() ? "classic-goal" : "title"}`;
  element("loading-goal").textContent = site.captions[root.lang][key];
}

function previewWords() {
  const language = root.lang;
  translate(language);
  previewGoal();

  const next = site.languages[(site.languages.indexOf(language) + 1) % site.languages.length];
  const button = element("language");
  button.dataset.arg = next;
  button.lang = next;
  button.textContent = message(language, `language.${next}`);
  element("heading").textContent = message(language, `${root.dataset.puzzle}.title`);
}
