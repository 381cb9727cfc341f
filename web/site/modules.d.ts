// What build.js supplies.

declare module "engine" {
  interface Engine {
    FS: import("./file_system").FileSystem;
    ENV: Record<string, string>;
    _bestplay_serve(): void;
  }
  export default function createEngine(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    preRun: ((engine: Engine) => void)[];
    onQuestion(question: string): string;
  }): Promise<Engine>;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: (settings: object) => Promise<never>;
  export default createPyodideModule;
}

declare module "*.py" {
  const source: string;
  export default source;
}

/** The files of this release, by their plain names. Each address changes with its contents. */
declare const ASSETS: Record<string, { address: string; size: number }>;
/** The address of the page's script. */
declare const PAGE_SCRIPT: string;
