// `bestplay mcp`, through the official SDK's client.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

import { command, newHome, read, until } from "../page/support.js";

const aliasedRows = { problem: "robot", toolchain: "python", source: read("examples/programs/robot.py"), budget: 0 };

async function connect(t, ...options) {
  const client = new Client({ name: "test", version: "1" });
  t.after(() => client.close());
  const home = newHome(t);
  await client.connect(new StdioClientTransport({ command, args: ["mcp", ...options], env: home.env }));
  async function call(name, given, how = {}) {
    const result = await client.callTool({ name, arguments: given }, undefined, { timeout: 300_000, ...how });
    return { text: result.content[0].text, data: result.structuredContent, isError: result.isError };
  }
  return { client, home, call };
}

test("an assistant finds a problem, reads it, and plays an input", async (t) => {
  const { client, call } = await connect(t);
  assert.deepEqual((await client.listTools()).tools.map(({ name }) => name), ["list", "rules", "check", "run", "solve", "show"]);
  assert.ok((await call("list", {})).data.problems.some(({ id }) => id === "castle"));
  assert.match((await call("rules", { problem: 17135 })).text, /Castle Defense/);
  const input = "2 3 5 1 4 2 5 3 1 4";
  assert.equal((await call("solve", { problem: "yut", input })).data.score, 225);
  const { text } = await call("show", { problem: "yut", input, first_turn: 99 });
  assert.match(text, /Turn 10/);
  assert.doesNotMatch(text, /Turn 9 /);
});

test("it gets a counterexample with progress, and its fix is accepted", async (t) => {
  const { call } = await connect(t);
  const steps = [];
  const { text, data } = await call("check", { ...aliasedRows, hint: "fix" }, { onprogress: (step) => steps.push(step) });
  assert.equal(data.verdict, "wrong_answer");
  assert.match(text, /^main\.py:7: done = /m);
  assert.equal(steps[0].message, "compiling");
  assert.ok(steps.length > 2 && steps.every(({ progress }, index) => progress === index + 1));
  const { input, expected } = data.counterexample;
  const again = await call("run", { problem: "robot", toolchain: "python", source: data.suspects[0].fix.source, input });
  assert.deepEqual([again.data.verdict, again.data.streams.output], ["accepted", `${expected}\n`]);
});

test("the learner's hint level is the most that it is told", async (t) => {
  const line = await (await connect(t, "--hint", "line")).call("check", { ...aliasedRows, hint: "fix" });
  assert.deepEqual([line.data.suspects[0].line, line.data.suspects[0].fix], [7, null]);
  assert.doesNotMatch(JSON.stringify(line), /\+done/);
  const rule = await (await connect(t, "--hint", "rule")).call("check", { ...aliasedRows, source: "n = 0\n1 // n\n" });
  assert.deepEqual([rule.data.verdict, rule.data.suspects], ["runtime_error", []]);
  assert.doesNotMatch(rule.text, /^main\.py:2:/m);
});

test("a cancelled check leaves nothing running, and the server goes on", async (t) => {
  const { home, call } = await connect(t, "--no-sandbox");
  const cancel = new AbortController();
  const source = `${read("problems/yut/solutions/accepted.py")}\nimport time\ntime.sleep(1)`;
  const onprogress = ({ message }) => message.startsWith("running") && cancel.abort();
  await assert.rejects(call("check", { problem: "yut", toolchain: "python", source }, { signal: cancel.signal, onprogress }));
  await until(() => home.processes().length === 1);
  assert.equal((await call("solve", { problem: "yut", input: "5" })).text, "10\n");
});

test("programs run in the sandbox unless the learner says otherwise, and their output is bounded", async (t) => {
  for (const options of [[], ["--no-sandbox"]]) {
    const { home, call } = await connect(t, ...options);
    const mark = join(home.folder, "mark");
    const source = `print("가" * 1000000)\nopen(${JSON.stringify(mark)}, "w")`;
    const result = await call("run", { problem: "yut", toolchain: "python", source });
    assert.equal(existsSync(mark), options.length > 0);
    assert.match(result.text, /가\n\[\.\.\. \d+ more bytes\]/);
    assert.ok(JSON.stringify(result).length < 20_000);
  }
});

test("a failure outside the contest's limits does not count", async (t) => {
  const { call } = await connect(t);
  const { text, data } = await call("run", { problem: "yut", toolchain: "python", source: "print(0)", input: "1 2 3" });
  assert.equal(data.counts, false);
  assert.match(text, /^### Wrong answer \(outside the contest's limits\)/);
  assert.match(text, /does not count/);
});

test("a bad call says why", async (t) => {
  const { client, home, call } = await connect(t, "--lang", "ko");
  for (const [name, given, cause] of [
    ["solve", { problem: "yut" }, /'input' 인자가 필요/],
    ["solve", { problem: "yut", input: 5 }, /타입은 string/],
    ["solve", { problem: "yut", input: "9" }, /입력:1: /],
    ["rules", { problem: "yut", path: "a" }, /'path' 인자가 없/],
    ["check", { ...aliasedRows, hint: "all" }, /rule, line, fix/],
  ]) {
    const { text, isError } = await call(name, given);
    assert.ok(isError);
    assert.match(text, cause);
  }
  await assert.rejects(client.callTool({ name: "guess" }), { code: -32602 });
  const input = 'no JSON\n[]\n{"id":1,"method":"resources/list"}\n{"id":2,"method":"tools/call","params":{"name":"list"}}\n';
  const answers = spawnSync(command, ["mcp"], { input, env: home.env, encoding: "utf8" }).stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual(answers.map(({ id, error }) => [id, error?.code]), [[null, -32700], [null, -32600], [1, -32601], [2, undefined]]);
});
