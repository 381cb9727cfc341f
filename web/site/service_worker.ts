// Stands for what a plain host lacks: the headers that allow shared memory and that confine programs,
// and the files when there is no network. It is the same for every release; see `keepForOffline`.

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

const worker = self as unknown as { registration: { scope: string }; clients: { claim(): Promise<void> } };
const home = worker.registration.scope;

/** The programs' workers inherit this from their frame (confinement.ts), and so can load nothing from anywhere. */
const NO_NETWORK = "default-src 'none'; script-src blob: data: 'wasm-unsafe-eval'; worker-src data:";

async function asset(event: FetchEvent): Promise<Response> {
  if (event.request.url === `${home}assets/confined`) return new Response("<!doctype html>", { headers: { "Content-Type": "text/html", "Content-Security-Policy": NO_NETWORK } });
  const cache = await caches.open(home);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  // A full cache only means another download.
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()).catch(() => undefined));
  return response;
}

async function page(request: Request): Promise<Response> {
  const kept = await caches.match(home);
  const fetched = fetch(request.url, { cache: "no-cache" });
  return kept ? fetched.then((response) => (response.ok ? response : kept)).catch(() => kept) : fetched;
}

function withHeaders(response: Response): Response {
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

addEventListener("activate", (event) => (event as FetchEvent).waitUntil(worker.clients.claim()));
addEventListener("fetch", (any) => {
  const event = any as FetchEvent;
  const address = event.request.url.replace(/[?#].*/, "");
  const isPage = event.request.mode === "navigate" && [home, `${home}index.html`].includes(address);
  if (!isPage && !address.startsWith(`${home}assets/`)) return;
  event.respondWith((isPage ? page(event.request) : asset(event)).then(withHeaders));
});

export {};
