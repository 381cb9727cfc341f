import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = join(root, "build/test/bestplay");
export const read = (path) => readFileSync(resolve(root, path), "utf8");

/** The headless shell opens a page with half the work of the whole browser. */
export function launchBrowser(args = []) {
  const onPath = (name) => process.env.PATH.split(delimiter).map((place) => join(place, name));
  const browsers = ["chromium-headless-shell", "chromium"].flatMap(onPath);
  return chromium.launch({ args, executablePath: process.env.CHROMIUM ?? browsers.find(existsSync) });
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

export async function until(holds) {
  for (const deadline = Date.now() + 60_000; !(await holds()); await setTimeout(50)) {
    if (Date.now() > deadline) throw new Error(`never true: ${holds}`);
  }
}

/** Unlike fetch, this sends any headers. */
export async function send(url, { body, ...options } = {}) {
  const [response] = await once(request(url, options).end(body), "response");
  return response;
}

export const json = (method, body) => ({ method, body: JSON.stringify(body) });
export const answer = async (url, options) => JSON.parse(await text(await send(url, options)));

export async function findings(url, body) {
  const lines = (await text(await send(url, json("POST", body)))).split("\n").filter(Boolean);
  return Object.assign({}, ...lines.map((line) => JSON.parse(line)));
}

/** A user's folders, and the servers started on them. All go when the test ends. */
export function newHome(test) {
  const folder = mkdtempSync(join(tmpdir(), "bestplay-home-"));
  const scratch = join(folder, "tmp");
  mkdirSync(scratch);
  const env = {
    ...process.env,
    BESTPLAY_LANG: "en",
    TMPDIR: scratch,
    XDG_CACHE_HOME: join(root, "build/test/cache"),
    XDG_DATA_HOME: folder,
  };
  const servers = [];
  test.after(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  });

  async function serve(words = ["--port", "0"]) {
    const child = spawn(command, ["serve", "--no-open", ...words], { env, stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(child, "exit");
    const [url] = await once(createInterface(child.stdout), "line");
    const stop = (signal = "SIGTERM") => child.kill(signal) && ended;
    servers.push({ url, pid: child.pid, stop });
    return servers.at(-1);
  }

  /** The command lines of all that the servers have started. */
  function processes() {
    return readdirSync("/proc").flatMap((pid) => {
      try {
        const isOurs = readFileSync(`/proc/${pid}/environ`, "utf8").includes(`XDG_DATA_HOME=${folder}\0`);
        const isServer = servers.some((server) => server.pid === Number(pid));
        return isOurs && !isServer ? [readFileSync(`/proc/${pid}/cmdline`, "utf8")] : [];
      } catch {
        return [];
      }
    });
  }

  const isTidy = () => processes().length === 0 && readdirSync(scratch).length === 0;
  return { folder, data: join(folder, "bestplay"), env, serve, processes, isTidy };
}
