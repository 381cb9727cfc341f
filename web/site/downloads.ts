// This release's files: their downloads, and their place in the browser's cache.

export interface Download {
  loaded: number;
  size: number;
}

/** Those under way, by what they are for. */
export const downloads = new Map<string, Download>();
/** Sends "change" when one has moved on. */
export const downloadEvents = new EventTarget();

export function addressOf(name: string): string {
  return new URL((ASSETS[name] as { address: string }).address, document.baseURI).href;
}

function namesIn(folder: string): string[] {
  return Object.keys(ASSETS).filter((name) => name.startsWith(`${folder}/`));
}

/** The files are gzipped by the build, since a plain host would not do that. */
export async function unpacked(name: string, onBytes?: (count: number) => void): Promise<Blob> {
  const { ok, status, body } = await fetch(addressOf(name));
  if (!ok || !body) throw new Error(`${name}: ${status}`);
  const counting = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(bytes, next) {
      onBytes?.(bytes.length);
      next.enqueue(bytes);
    },
  });
  return new Response(body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).blob();
}

const begun = new Map<string, Promise<Record<string, Blob>>>();

async function downloadAnew(folder: string): Promise<Record<string, Blob>> {
  const names = namesIn(folder);
  const progress = { loaded: 0, size: names.reduce((sum, name) => sum + (ASSETS[name]?.size ?? 0), 0) };
  const add = (count: number): void => {
    progress.loaded += count;
    downloadEvents.dispatchEvent(new Event("change"));
  };
  if (!(await caches.match(addressOf(names[0] ?? "")))) downloads.set(folder, progress);
  add(0);
  try {
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name.slice(folder.length + 1), await unpacked(name, add)] as const)));
  } catch (error) {
    begun.delete(folder); // The next call tries again.
    throw error;
  } finally {
    downloads.delete(folder);
    add(0);
  }
}

/** All the files of one folder, by their names there. */
export function download(folder: string): Promise<Record<string, Blob>> {
  const files = begun.get(folder) ?? downloadAnew(folder);
  begun.set(folder, files);
  return files;
}

/**
 * Makes this release the one that opens offline, once the cache has what it needs. Other releases'
 * files then go, unless a tab still runs one. service_worker.ts fills and reads that cache.
 */
export async function keepForOffline(): Promise<void> {
  const home = new URL(".", document.baseURI).href;
  const release = `bestplay ${home} ${import.meta.url}`;
  void navigator.locks.request(release, { mode: "shared" }, () => new Promise(() => undefined));
  await download("engine");
  await download("python");
  const opener = (document.querySelector("script") as HTMLScriptElement).src;
  const style = (document.querySelector("link[rel=stylesheet]") as HTMLLinkElement).href;
  const scripts = [opener, style, import.meta.url, addressOf("engine_worker.js")];
  await Promise.all(scripts.map(async (address) => (await fetch(address)).blob()));
  const cache = await caches.open(home);
  const page = await fetch(home);
  if (!(await page.clone().text()).includes(opener.slice(home.length))) return; // A newer one is out.
  await cache.put(home, page);

  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name = "" }) => name.startsWith(`bestplay ${home} `) && name !== release)) return;
  const wanted = new Set([home, ...scripts, ...Object.keys(ASSETS).map(addressOf)]);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}
