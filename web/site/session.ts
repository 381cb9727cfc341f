// Answers the workbench's page as the local server would, from engines in this browser.
import type { Session } from "../src/api";
import { unpacked } from "./downloads";
import { Engine } from "./engines";
import type { Entry, Reply } from "./messages";
import { hasStoredWork, whileLocked } from "./stored_work";
import { prepareRuntime, slots } from "./supervisor";
import { siteWords } from "./words";

const MOST_IDLE_ENGINES = 2;

/** The one that answers requests. */
let answering: Engine | undefined;
const idle: Engine[] = [];

/** Until the engine has come, the list and the statements are answers that the build has kept. */
async function keptAnswer(path: string): Promise<Response | undefined> {
  const name = `answers/${path}.json`;
  if (answering || !(name in ASSETS) || (path === "overview" && (await hasStoredWork()))) return undefined;
  return unpacked(name).then(
    (json) => new Response(json),
    () => undefined,
  );
}

/** `files` are put beside the request, for the engine to read. */
export async function askEngine(method: string, address: string, body: BodyInit | undefined, files?: Entry[]): Promise<Reply> {
  const [path = "", query] = address.split("?");
  const fileName = new URLSearchParams(query).get("name") ?? "";
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  await Engine.download(); // Before the lock, which other tabs wait for.
  return whileLocked(async () => {
    if (!answering?.isAlive) {
      answering = await Engine.start();
      // The user's own problems are known to it once it has listed them.
      await answering.carryOut({ method: "GET", path: "overview", fileName, body: new Uint8Array(), jobs: slots });
    }
    return answering.carryOut({ method, path, fileName, body: bytes, jobs: slots, files });
  });
}

function linesOfJob(order: object, signal: AbortSignal | undefined): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  return new ReadableStream({
    async start(lines) {
      const waiting = idle.pop();
      const engine = waiting?.isAlive ? waiting : await Engine.start();
      try {
        await engine.carryOut({ order }, (line) => lines.enqueue(encoder.encode(line)), signal);
      } catch (error) {
        lines.enqueue(encoder.encode(`${JSON.stringify({ finding: "end", error: siteWords.failed(error), problem_changed: false })}\n`));
      }
      lines.close();
      if (engine.isAlive && idle.length < MOST_IDLE_ENGINES) idle.push(engine);
      else engine.end();
    },
  });
}

let prepared: Promise<void> | undefined;

/** An engine and Python take seconds to start, which pass while the learner reads the statement. */
async function prepareForJobs(): Promise<void> {
  idle.push(await Engine.start());
  prepareRuntime("python");
}

export const send: Session["send"] = async (method, path, body, signal) => {
  if (path === "alive") return Response.json({});
  // If this fails, so does the first job, which says why.
  if (path.startsWith("problems/")) prepared ??= prepareForJobs().catch(() => undefined);
  try {
    const kept = await keptAnswer(path);
    if (kept) return kept;
    const { answer, order, error } = await askEngine(method, path, body);
    if (order) return new Response(linesOfJob(order, signal));
    return error ? Response.json({ error }, { status: 400 }) : Response.json(answer);
  } catch (error) {
    return Response.json({ error: siteWords.failed(error) }, { status: 500 });
  }
};
