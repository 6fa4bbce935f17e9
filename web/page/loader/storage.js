// Storage that may be blocked or full.

/** @type {Loader["load"]} */
export function load(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @type {Loader["save"]} */
export function save(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

export function nothingIsStored() {
  try {
    return localStorage.length === 0;
  } catch {
    return true;
  }
}

/**
 * Asks the browser not to clear the storage by itself.
 * @type {Loader["persist"]}
 */
export async function persist() {
  try {
    await navigator.storage.persist();
  } catch {
    // An insecure address or a sandboxed frame cannot ask.
  }
}
