// Is inline in the page, for when the loader is lost or too new to parse, so its own syntax is old.

import { browserIsSupported, failures, showFailure } from "./trouble.js";

addEventListener("DOMContentLoaded", () => {
  if (window.hopDropFlip) return;
  const catalogues = failures();
  const inLink = Object.keys(catalogues).find((language) => RegExp(catalogues[language].link, "i").test(location.hash));
  const key = browserIsSupported() ? "load.failed" : "load.unsupported";
  showFailure(key, inLink || navigator.language.split("-")[0], location.reload.bind(location));
});
