// Fetches a wasm file as cheaply as its host allows. The loader and the worker share this.

/** @param {BodyInit | null} body */
export const asWasm = (body) => new Response(body, { headers: { "Content-Type": "application/wasm" } });

/**
 * Reports whether to fetch the file's .gz copy and unpack it here. Only the
 * file itself can tell: some hosts compress everything but large files.
 * @param {string} name
 */
export async function prefersGzipCopy(name) {
  if (!("DecompressionStream" in self)) return false;
  const head = await fetch(name, { method: "HEAD" }).catch(() => undefined);
  return !head?.headers.has("Content-Encoding");
}

/**
 * Returns the content of a .gz file. Its first byte tells whether the browser
 * has unpacked it already, as it does when the host gives it an encoding.
 * @param {Response} response
 */
async function unpack(response) {
  const gzipFirstByte = 0x1f;
  const [peeked, body] = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).tee();
  const reader = peeked.getReader();
  const first = await reader.read();
  reader.cancel().catch(() => {});
  if (first.value?.[0] !== gzipFirstByte) return body;
  // eslint-disable-next-line compat/compat -- prefersGzipCopy has looked for it
  return body.pipeThrough(new DecompressionStream("gzip"));
}

/**
 * Returns a response that can be compiled, whatever type the host claims the file has.
 * @param {string} name
 * @param {boolean} gzipCopy
 * @param {RequestInit} [options]
 */
export async function fetchWasm(name, gzipCopy, options) {
  if (gzipCopy) {
    const copy = await fetch(`${name}.gz`, options).catch(() => undefined);
    // Some hosts answer with a page for a file that they lack.
    if (copy?.ok && !copy.headers.get("Content-Type")?.includes("html")) return asWasm(await unpack(copy));
  }
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  // The browser keeps compiled code only for the host's own response.
  return response.headers.get("Content-Type") === "application/wasm" ? response : asWasm(response.body);
}
