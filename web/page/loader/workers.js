// Starts workers, and finds out why one never came.

import workerScript from "worker.js";
import { inTime, stallMilliseconds } from "./waiting.js";

/**
 * The worker reports an error if its download stalls.
 * @param {string} name
 */
export function startWorker(name) {
  const worker = new Worker(workerScript, { name });
  const watch = () => setTimeout(() => worker.dispatchEvent(new Event("error")), stallMilliseconds);
  let watchdog = watch();
  worker.addEventListener("message", (event) => {
    clearTimeout(watchdog);
    if (event.data !== "downloading") return;
    event.stopImmediatePropagation();
    watchdog = watch();
  });
  return worker;
}

/**
 * The name of a page's loader has a hash of all the files that it loads.
 * @param {string} page
 */
const releaseOf = (page) => /src="(loader\.[^"]+)"/.exec(page)?.[1];

/** @type {Loader["isOutdated"]} */
export async function isOutdated() {
  try {
    const page = fetch("index.html", { cache: "no-cache" }).then((response) => response.text());
    const latest = releaseOf(await inTime(page));
    return latest !== undefined && latest !== releaseOf(document.head.innerHTML);
  } catch {
    return false;
  }
}
