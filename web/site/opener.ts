// The page's first script. The workbench needs the service worker's headers, which only a load that
// it has served can have, so the first visit loads twice.
const RELOADED = "reloaded for the service worker";

async function open(): Promise<void> {
  if (navigator.serviceWorker.controller && crossOriginIsolated) {
    sessionStorage.removeItem(RELOADED);
    await import(new URL(PAGE_SCRIPT, document.baseURI).href);
    return;
  }
  if (sessionStorage.getItem(RELOADED)) {
    sessionStorage.removeItem(RELOADED);
    throw new Error("The page is not isolated.");
  }
  await navigator.serviceWorker.register("service_worker.js");
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(RELOADED, "yes");
  location.reload();
}

open().catch((error: unknown) => {
  const banner = Object.assign(document.createElement("p"), { className: "banner" });
  banner.textContent =
    "bestplay를 열지 못했습니다. 최신 브라우저에서 https 주소로 열고, 이 사이트의 데이터 저장을 허용해 주세요. " +
    `bestplay could not open. It needs a recent browser, an https address, and permission to store data. (${String(error)})`;
  document.body.replaceChildren(banner);
});

export {};
