type FrameWindow = Window & typeof globalThis & { Go: typeof Go };

/** Each message in the order of the languages, from messages.js, which the site builder writes. */
declare const hopDropFlipMessages: Record<string, string[]>;

/** What loader.js offers to the Go binding. */
interface Loader {
  browserLanguage: string;
  message(language: string, key: string): string;
  load(key: string): string;
  save(key: string, value: string): boolean;
  persist(): Promise<void>;
  translate(language: string): void;
  saveBytes(name: string, bytes: BlobPart, type: string): void;
  saveCanvas(name: string, canvas: HTMLCanvasElement): void;
  saveFigure(name: string, figure: Element): Promise<void>;
  /** Reports whether the host has another release than this page's. */
  isOutdated(): Promise<boolean>;
  module?: Promise<WebAssembly.Module>;
  run?: Run;
}

type Ending = "context lost" | "crashed";

/** One run of the program. Another follows a lost WebGL context or a panic. */
interface Run {
  /** Is aborted when the run has ended. */
  signal: AbortSignal;
  /** Resolves once the stage has been in view. */
  seen: Promise<void>;
  /** What the last run gave to keep, or "". Only the program can read it. */
  kept: string;
  keep(state: string): void;
  /** Returns what was pressed while no program listened, and stops queueing. */
  takePresses(): [action: string, arg: string][];
  /** The argument for the action "drawing" until a scene is drawn, or "" to wait for that. */
  waitsAs(): "" | "on" | "off";
  /** Resolves once the program may draw, with the canvas's longest allowed side, or 0 without WebGL2. */
  openCanvas(): Promise<number>;
  /** Starts web/cmd/worker, which reads its task from the name. */
  worker(name: string): Worker;
  /** The game can be played, on the scene or on the plain pieces. */
  started(): void;
}

interface Window {
  hopDropFlip: Loader;
}
