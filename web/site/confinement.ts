// Workers for the learner's programs. They come from data: addresses, so they have an origin of their
// own and cannot open the page's storage. They inherit the policy of the frame that starts them
// (service_worker.ts), which allows no request.
//
// A worker with that policy would do in place of the frame, but Firefox can hang for good in a
// worker's `new Worker` while a debugger or a test's driver is attached.

export type ConfinedWorkers = (script: string) => Worker;

let opened: Promise<ConfinedWorkers> | undefined;

async function openFrame(): Promise<ConfinedWorkers> {
  const frame = Object.assign(document.createElement("iframe"), { src: "assets/confined", hidden: true });
  await new Promise((loaded) => (document.head.appendChild(frame).onload = loaded));
  // This throws unless the service worker has supplied the frame.
  const { Worker: Confined } = frame.contentWindow as Window & typeof globalThis;
  return (script) => new Confined(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
}

export function confinedWorkers(): Promise<ConfinedWorkers> {
  opened ??= openFrame();
  opened.catch(() => (opened = undefined)); // The next call tries again.
  return opened;
}
