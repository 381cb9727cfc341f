// The workbench's page as `bestplay serve` gives it.
import { openWorkbench } from "./start";

await openWorkbench({
  send: (method, path, body, signal) =>
    fetch(`api/${path}`, { method, body, signal, headers: { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" } }),
  firstToolchain: "cpp",
  isPublic: false,
});
