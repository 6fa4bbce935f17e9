type FrameWindow = Window & typeof globalThis & { Go: typeof Go };

/** The catalogues by language, from messages.js, which the site builder writes. */
declare const hopDropFlipMessages: Record<string, Record<string, string>>;

/** What the site builder writes at the top of loader.js. */
declare const site: {
  /** The first language and the first puzzle are the defaults. */
  languages: string[];
  puzzles: string[];
  /** The query of the game in each puzzle's still pictures. */
  classics: Record<string, string>;
  /** Whether each puzzle needs room beside its scene. */
  ownControls: Record<string, boolean>;
  /** The messages that stand on a still picture, by language and key. */
  captions: Record<string, Record<string, string>>;
  stillSizes: [width: number, height: number][];
};

/** What loader.js offers to the Go binding. */
interface Loader {
  browserLanguage: string;
  message(language: string, key: string): string;
  load(key: string): string;
  save(key: string, value: string): boolean;
  translate(language: string): void;
  saveBytes(name: string, bytes: BlobPart, type: string): void;
  saveCanvas(name: string, canvas: HTMLCanvasElement): void;
  saveFigure(name: string, figure: Element): Promise<void>;
  module?: Promise<WebAssembly.Module>;
  run?: Run;
}

/** One run of the program. Another follows a lost WebGL context or a panic. */
interface Run {
  /** Is aborted when the run has ended. */
  signal: AbortSignal;
  /** The program writes this after each change, and the next run starts from it. */
  kept: { fragment: string; suspended: string };
  /** Returns what was pressed while no program listened, and stops queueing. */
  takePresses(): [action: string, arg: string][];
  /** The argument for the action "drawing" until a scene is drawn, or "" to wait for that. */
  waitsAs(): "" | "on" | "off";
  /** Resolves once the program may draw, with the canvas's longest allowed side, or 0 without WebGL2. */
  openCanvas(): Promise<number>;
  worker(request: string): Worker;
  recorder(request: string): Worker;
  /** The game can be played, on the scene or on the plain pieces. */
  started(): void;
}

interface Window {
  hopDropFlip: Loader;
}
