/** The runtime in Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The catalogues by language, from messages.js, which the site builder writes. */
declare const hopDropFlipMessages: Record<string, Record<string, string>>;

/** What loader.js offers to the frame and to the Go binding. */
interface Loader {
  module: Promise<WebAssembly.Module>;
  browserLanguage: string;
  message(language: string, key: string): string;
  load(key: string): string;
  save(key: string, value: string): boolean;
  translate(language: string): void;
  fail(key: string): void;
  worker(request: string): Worker;
  started(): void;
}

interface Window {
  hopDropFlip: Loader;
}
