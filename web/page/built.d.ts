// What the site builder gives the scripts.

/** The runtime in Go's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Importing a file of the site by its plain name gives the name that it is published under. */
declare module "*.wasm" {
  const publishedName: string;
  export default publishedName;
}
declare module "*.ttf" {
  const publishedName: string;
  export default publishedName;
}
declare module "*.html" {
  const publishedName: string;
  export default publishedName;
}
declare module "*.js" {
  const publishedName: string;
  export default publishedName;
}

/** Something that can be seen before the program runs. All that it names must hold. */
interface Cue {
  /** Patterns of the address's fragment. */
  link?: string[];
  stored?: [key: string, value: string];
  pressed?: [action: string, arg: string];
  /** The system's theme and the browser's language. */
  dark?: boolean;
  language?: string;
  /** The values that attributes then have, by an element's id and their name, as in "root lang". */
  look: Record<string, string>;
}

declare module "site.json" {
  const site: {
    /** The first is the default. */
    languages: string[];
    /** A later one overrules an earlier one. */
    cues: Cue[];
    /** By language and puzzle. The goals are by the address's fragment. */
    captions: Record<string, Record<string, { title: string; goals: Record<string, string> }>>;
    /** The files by puzzle, theme and shape. */
    stills: Record<string, string>;
    /** A stage is wide from this many times its height. */
    wideFrom: number;
    wasmBytes: number;
  };
  export default site;
}

declare module "release.json" {
  /** The essentials are stored at once, and the others when they are used. */
  const release: { hash: string; essentials: string[]; onDemand: string[] };
  export default release;
}
