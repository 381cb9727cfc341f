// The site holds other people's code, so their notices go with it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "../..");

/** @param {string} folder */
const inside = (folder) => readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name));

/** @param {string} folder */
function noticeOf(folder) {
  const texts = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name)).map((name) => readFileSync(join(folder, name), "utf8"));
  if (texts.length === 0 && existsSync(join(folder, "package.json"))) {
    const { license, homepage } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    texts.push(`${license}. The source and its notices: ${homepage}\n`);
  }
  return texts.length > 0 ? [`== ${relative(root, folder).replace(/.*(node_modules|libraries)\//, "")}\n\n${texts.join("\n")}`] : [];
}

/** @param {string} engine The folder that the engine was built in. */
export function notices(engine) {
  const packages = ["web", "web/site", "grammars"]
    .flatMap((folder) => inside(join(root, folder, "node_modules")))
    .flatMap((folder) => (/\/@[^/]+$/.test(folder) ? inside(folder) : [folder]))
    .filter((folder) => !/\/(@types|@?esbuild)\b/.test(folder));
  const libraries = [...packages, ...inside(join(engine, "../site-tools/libraries"))].flatMap(noticeOf);
  return [readFileSync(join(root, "LICENSE"), "utf8"), ...libraries, readFileSync(join(engine, "notices-of-headers"), "utf8")].join("\n");
}
