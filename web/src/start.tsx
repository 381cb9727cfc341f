import "../../src/report/picture/drawing.css";
import "../../src/report/picture/player.css";
import "../../src/report/picture/player.js";
import "./workbench.css";

import { render } from "preact";

import { ask, type Overview, reasonOf, type Session, setSession } from "./api";
import { App } from "./app";
import { askBeforeLeaving } from "./server_gone";
import { recover } from "./unsent";
import { storeVisits } from "./visits";

export async function openWorkbench(session: Session): Promise<void> {
  setSession(session);
  addEventListener("beforeunload", askBeforeLeaving);
  addEventListener("pagehide", storeVisits);
  // A file dropped beside its place must not take the browser away from the page.
  for (const kind of ["dragover", "drop"] as const) {
    addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }

  if (session.Status) render(<session.Status />, document.body);
  const recovery = await recover();
  const page = await ask<Overview>("GET", "overview").then(
    (opening) => <App recovery={recovery} opening={opening} />,
    // The language is one of the settings that did not come.
    (error: unknown) => <p class="banner">{`${reasonOf(error).ko} ${reasonOf(error).en}`}</p>,
  );
  render(page, document.body);
}
