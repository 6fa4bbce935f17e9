// Promises of events, and the limit of their patience.

export const stallMilliseconds = 30000;

/** @type {(target: EventTarget, type: string) => Promise<unknown>} */
export const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/**
 * Fails if the promise stalls.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
export function inTime(promise) {
  const stalled = new Promise((_, reject) => setTimeout(reject, stallMilliseconds, new Error("a file has stalled")));
  return Promise.race([promise, stalled]);
}
