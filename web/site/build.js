// Makes the static site from the built engine: node build.js ENGINE_FOLDER SITE_FOLDER.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { startEngine } from "./engine_in_node.js";
import { notices } from "./notices.js";

const here = dirname(fileURLToPath(import.meta.url));
const [engine = "", site = ""] = process.argv.slice(2).map((folder) => resolve(folder));
const draft = `${site}.part`;

/** @type {typeof ASSETS} */
const assets = {};

/**
 * A file's address changes with its contents, so a browser may keep it for ever.
 * @param {string} name
 * @param {Uint8Array | string} contents
 * @param {boolean} [isPacked] Gzipped, though not as .gz, which some hosts would have the browser unpack.
 */
function publish(name, contents, isPacked = false) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  const address = `assets/${basename(name, extname(name))}-${hash}${isPacked ? ".bin" : extname(name)}`;
  // The compiler takes many seconds to pack, and the last build may have done that.
  const bytes = existsSync(join(site, address)) ? readFileSync(join(site, address)) : isPacked ? gzipSync(contents) : Buffer.from(contents);
  writeFileSync(join(draft, address), bytes);
  return { address, size: bytes.length };
}

/**
 * @param {string} name
 * @param {Uint8Array | string} contents
 */
function addPacked(name, contents) {
  assets[name] = publish(name, contents, true);
}

/**
 * The script, and its styles if it has any.
 * @param {string} entry
 * @param {Record<string, string>} define
 */
async function bundle(entry, define = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(here, entry)],
    outdir: draft,
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    define,
    alias: { engine: join(engine, "engine.mjs") },
    loader: { ".py": "text" },
    external: ["node:*", "ws"], // Pyodide has branches for Node.
    logLevel: "error",
  });
  const ofType = (/** @type {string} */ type) => outputFiles.find(({ path }) => path.endsWith(type))?.contents ?? new Uint8Array();
  return { script: ofType(".js"), style: ofType(".css") };
}

rmSync(draft, { recursive: true, force: true });
mkdirSync(join(draft, "assets"), { recursive: true });

addPacked("engine/engine.wasm", readFileSync(join(engine, "engine.wasm")));
const ask = await startEngine(engine);
const overview = /** @type {{ problems: { id: string }[] }} */ (ask("overview"));
addPacked("answers/overview.json", JSON.stringify(overview));
for (const { id } of overview.problems) addPacked(`answers/problems/${id}.json`, JSON.stringify(ask(`problems/${id}`)));

const pyodide = join(here, "node_modules/pyodide");
addPacked("python/script", (await bundle("python_worker.ts")).script);
for (const name of ["pyodide.asm.wasm", "pyodide-lock.json"]) addPacked(`python/${name}`, readFileSync(join(pyodide, name)));
const library = [join(here, "compile_library.py"), join(pyodide, "python_stdlib.zip")];
addPacked("python/python_stdlib.zip", execFileSync("python3", library, { maxBuffer: Infinity }));
// The compiler finds its files beside its own address, and a script from a blob has none.
addPacked("clang/script", (await bundle("clang_worker.ts", { "import.meta.url": '"file:///"' })).script);
const compiler = join(here, "node_modules/@yowasp/clang/gen");
for (const name of readdirSync(compiler).filter((one) => one.startsWith("llvm"))) addPacked(`clang/${name}`, readFileSync(join(compiler, name)));
addPacked("wasi/script", (await bundle("wasi_worker.ts")).script);
assets["engine_worker.js"] = publish("engine_worker.js", (await bundle("engine_worker.ts")).script);

const { script, style } = await bundle("main.tsx", { ASSETS: JSON.stringify(assets) });
const [pageScript, pageStyle] = [publish("main.js", script).address, publish("main.css", style).address];
// The opener's address stands for the whole release.
const opener = publish("opener.js", Buffer.concat([(await bundle("opener.ts", { PAGE_SCRIPT: JSON.stringify(pageScript) })).script, Buffer.from(`// ${pageStyle}\n`)]));
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; connect-src 'self'; frame-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";
const page = readFileSync(join(here, "../../src/server/index.html"), "utf8")
  .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>`)
  .replace("main.css", pageStyle)
  .replace("main.js", opener.address);
writeFileSync(join(draft, "index.html"), page);
writeFileSync(join(draft, "service_worker.js"), (await bundle("service_worker.ts")).script);
writeFileSync(join(draft, "NOTICES.txt"), notices(engine));

rmSync(site, { recursive: true, force: true });
renameSync(draft, site);
