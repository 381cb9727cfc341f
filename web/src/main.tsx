import "../../src/picture/drawing.css";
import "../../src/picture/player.css";
import "../../src/picture/player.js";
import "./workbench.css";

import { render } from "preact";

import { ask, type Overview } from "./api";
import { App } from "./app";
import { recoverDrafts, unsavedDrafts } from "./draft";

addEventListener("beforeunload", (event) => {
  if (unsavedDrafts().length > 0) event.preventDefault();
});
// A file dropped beside its place must not take the browser away from the page.
for (const kind of ["dragover", "drop"] as const) {
  addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

await recoverDrafts().catch(() => undefined); // They stay for the next time.
render(<App opening={await ask<Overview>("GET", "overview")} />, document.body);
