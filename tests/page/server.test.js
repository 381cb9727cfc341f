import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { answer, command, findings, json, newHome, read, root, send, until } from "./support.js";

const sleeper = { toolchain: "python", source: "import time\ntime.sleep(100)" };
const startSleeper = (url) => send(`${url}api/problems/yut/check`, json("POST", sleeper));
const isSleeping = (home) => home.processes().some((words) => words.includes("python"));

test("it listens on loopback alone, with a new secret at each start", async (t) => {
  const home = newHome(t);
  const [one, other] = [new URL((await home.serve()).url), new URL((await home.serve()).url)];
  assert.match(one.href, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  assert.notEqual(one.pathname, other.pathname);
  const port = Number(one.port).toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync("/proc/net/tcp", "utf8").matchAll(new RegExp(`(\\w+):${port} \\S+ 0A`, "g"));
  assert.deepEqual([...listening].map(([, address]) => address), ["0100007F"]);
  const second = spawnSync(command, ["serve", "--no-open", "--port", one.port], { env: home.env, encoding: "utf8" });
  assert.equal(second.status, 2);
  assert.match(second.stderr, /cannot listen on port \d+: .*in use/);
});

test("where the usual port is taken, a restart still comes back to the same one", async (t) => {
  const home = newHome(t);
  await home.serve([]);
  const second = await home.serve([]);
  await second.stop();
  assert.equal(new URL((await home.serve([])).url).port, new URL(second.url).port);
});

test("a wrong secret, Host or Origin is refused, and does nothing", async (t) => {
  const home = newHome(t);
  const { url } = await home.serve();
  const { origin, port } = new URL(url);
  const path = "api/problems/yut/drafts/cpp";
  const put = (base, headers) => send(base + path, { ...json("PUT", { text: "x", revision: "" }), headers });
  const refused = [
    [`${origin}/`, {}],
    [`${origin}/${"0".repeat(32)}/`, {}],
    [`${url.slice(0, -2)}/`, {}],
    [url, { Host: `other.invalid:${port}` }],
    [url, { Host: `127.0.0.1.other.invalid:${port}` }],
    [url, { Origin: "http://other.invalid" }],
    [url, { Origin: `http://127.0.0.1:${Number(port) + 1}` }],
    [url, { Origin: "null" }],
  ];
  for (const [base, headers] of refused) assert.equal((await put(base, headers)).statusCode, 403, JSON.stringify(headers));
  assert.equal((await send(`${origin}/`)).statusCode, 403);
  assert.equal((await answer(url + path)).text, "");
  assert.equal((await put(url, { Host: `localhost:${port}`, Origin: `http://localhost:${port}` })).statusCode, 200);
  assert.match((await send(url)).headers["content-security-policy"], /script-src 'self';.*frame-ancestors 'none'/);
});

test("a request past a limit, or a malformed one, is refused with the reason", async (t) => {
  const { url } = await newHome(t).serve();
  const reason = async (path, options) => (await answer(url + path, options)).error.en;
  assert.match(await reason("api/decode", { method: "POST", body: Buffer.alloc(4 * 2 ** 20 + 1) }), /limit is 4 MB/);
  for (const headers of [{ "Transfer-Encoding": "chunked" }, { "Content-Encoding": "gzip" }]) {
    assert.match(await reason("api/decode", { method: "POST", headers, body: gzipSync("x") }), /state its length/);
  }
  assert.match(await reason("api/decode?name=a.exe", { method: "POST", body: "MZ\x01\x02\0\0\x03" }), /a.exe is not a text/);
  assert.match(await reason("api/problems/yut/check", { method: "POST", body: "{" }), /parse error/);
  assert.match(await reason("api/problems/yut/drafts/cobol"), /unknown language/);
  assert.match(await reason("api/problems/yut/drafts/..%2F..%2Fformat"), /no such request/);
  const edit = { table: 0, row: 0, column: 10, value: "1" };
  assert.match(await reason("api/problems/yut/cells", json("POST", { input: "1 ".repeat(10), edit })), /no such cell/);
  const large = await findings(`${url}api/problems/yut/check`, { toolchain: "cpp", source: " ".repeat(2 ** 20 + 1) });
  assert.match(large.error.en, /over 1024 KB/);
});

test("a third check at once is refused, until one is cancelled", async (t) => {
  const home = newHome(t);
  const { url } = await home.serve();
  const running = [await startSleeper(url), await startSleeper(url)];
  const third = await startSleeper(url);
  assert.equal(third.statusCode, 429);
  assert.match(await text(third), /2 such jobs at a time/);
  assert.equal((await findings(`${url}api/problems/yut/play`, { input: "5" })).answer, "10");
  for (const response of running) response.destroy();
  await until(home.isTidy);
  const again = await startSleeper(url);
  assert.equal(again.statusCode, 200);
  again.destroy();
});

for (const signal of ["SIGINT", "SIGTERM", "SIGKILL"]) {
  test(`a server ended by ${signal} leaves no process and no scratch file`, async (t) => {
    const home = newHome(t);
    const server = await home.serve();
    (await startSleeper(server.url)).on("error", () => {}).resume();
    await until(() => isSleeping(home));
    await server.stop(signal);
    await until(home.isTidy);
    assert.equal(isSleeping(home), false);
  });
}

test("two servers that write one draft at once lose neither text", async (t) => {
  const home = newHome(t);
  const urls = [await home.serve(), await home.serve()].map(({ url }) => `${url}api/problems/yut/`);
  const { revision } = await answer(`${urls[0]}drafts/cpp`);
  const texts = Array.from({ length: 12 }, (_, number) => `// ${number}\n`.repeat(1000));
  await Promise.all(texts.map((one, at) => answer(`${urls[at % 2]}drafts/cpp`, json("PUT", { text: one, revision }))));
  const kept = (await answer(`${urls[0]}history`)).attempts.map(({ source }) => source);
  assert.deepEqual([...kept, (await answer(`${urls[1]}drafts/cpp`)).text].sort(), texts.sort());
});

test("data of format 1 opens whole, and its failing input is tried first", async (t) => {
  const home = newHome(t);
  cpSync(join(root, "tests/promises/workbench-1"), home.data, { recursive: true });
  writeFileSync(join(home.data, "yut/failing/spoilt.in"), "one two");
  const api = `${(await home.serve()).url}api/`;
  const { settings, problems } = await answer(`${api}overview`);
  assert.deepEqual(settings, { language: "ko", theme: "dark", toolchain: "python" });
  assert.deepEqual(problems.filter(({ progress }) => progress !== "new").map(({ id }) => id), ["yut"]);
  assert.equal((await answer(`${api}problems/yut/drafts/python`)).text, "print(1)  # 초안\n");
  assert.equal((await answer(`${api}problems/yut/drafts/input`)).text, "5 5\n");
  const { attempts, failing } = await answer(`${api}problems/yut/history`);
  assert.deepEqual(attempts.map(({ time, verdict, source }) => [time, verdict, source]), [
    ["2026-12-01T09:31:00.000000Z", null, "print(2)\n"],
    ["2026-12-01T09:30:00.000000Z", "wrong_answer", "print(0)\n"],
  ]);
  assert.deepEqual(failing, ["4 1 3 3 2 5 1 4 2 2\n"]);
  // Only that input shows this fault.
  const right = read("problems/yut/solutions/accepted.py");
  const source = `import io, sys\nsys.stdin = io.StringIO(given := sys.stdin.read())\nassert given != "4 1 3 3 2 5 1 4 2 2\\n"\n${right}`;
  const response = await send(`${api}problems/yut/check`, json("POST", { toolchain: "python", source }));
  let streamed = "";
  for await (const chunk of response) if ((streamed += chunk).includes("headline")) break;
  assert.match(streamed, /Runtime error \(found at test 1\)/);
});

test("data of a later format is refused, and left as it is", (t) => {
  const home = newHome(t);
  mkdirSync(home.data);
  writeFileSync(join(home.data, "format"), "2\n");
  const outcome = spawnSync(command, ["serve", "--no-open"], { env: home.env, encoding: "utf8" });
  assert.equal(outcome.status, 2);
  assert.match(outcome.stderr, /is in format '2'/);
  assert.deepEqual(readdirSync(home.data).sort(), [".lock", "format"]);
});

test("every problem has a statement with pictures, cells, a replay and solutions", async (t) => {
  const api = `${(await newHome(t).serve()).url}api/`;
  for (const { id } of (await answer(`${api}overview`)).problems) {
    const problem = `${api}problems/${id}`;
    const [{ input, output, picture }] = (await answer(problem)).examples;
    assert.match(picture, /<svg/, id);
    // Gerrymandering's lists of neighbours are no cells.
    if (id !== "gerrymandering") {
      const [{ rows }] = (await answer(`${problem}/cells`, json("POST", { input }))).tables;
      const edit = { table: 0, row: 0, column: 0, value: rows[0][0] };
      assert.equal((await answer(`${problem}/cells`, json("POST", { input, edit }))).input.replaceAll(" ", ""), input.replaceAll(" ", ""), id);
    }
    const played = await findings(`${problem}/play`, { input });
    assert.equal(`${played.answer}\n`, output, id);
    assert.match(played.replay.html, /^<bestplay-replay/, id);
    assert.match((await answer(`${problem}/solutions/java`)).text, /class Main/, id);
  }
});

test("a larger size gives empty cells, a border that moves out, and records that are valid", async (t) => {
  const api = `${(await newHome(t).serve()).url}api/problems/`;
  const sized = async (id, input, table, column, value) => (await answer(`${api}${id}/cells`, json("POST", { input, edit: { table, row: 0, column, value } }))).input;
  assert.equal(await sized("castle", "3 3 1\n1 0 1\n0 0 0\n1 1 1\n", 0, 1, "4"), "3 4 1\n1 0 1 0\n0 0 0 0\n1 1 1 0\n");
  assert.equal(await sized("marble-escape", "3 5\n#####\n#BRO#\n#####\n", 0, 0, "4"), "4 5\n#####\n#BRO#\n#...#\n#####\n");
  for (const [id, input, table, column, value] of [
    ["tree-investment", "2 1 1\n1 1\n1 1\n1 1 3\n", 0, 1, "4"],
    ["ladder-rigging", "3 1 4\n1 1\n", 0, 1, "4"],
    ["snake", "3\n1\n1 2\n1\n3 D\n", 1, 0, "6"],
    ["snake", "3\n1\n1 2\n1\n3 D\n", 3, 0, "3"],
  ]) {
    const played = await findings(`${api}${id}/play`, { input: await sized(id, input, table, column, value) });
    assert.ok(played.answer, `${id}: ${JSON.stringify(played)}`);
  }
});
