// Storage that may be blocked or full.

/** @type {Loader["load"]} */
function load(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @type {Loader["save"]} */
function save(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/**
 * Reads a setting without its format's version.
 * @param {string} name
 */
const setting = (name) => load(`hopdropflip/setting/${name}`).slice(2);
