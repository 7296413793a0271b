// Starts the executable named by the first argument, and holds its real replies against the document that it serves.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { Ajv2020 } from "ajv/dist/2020.js";

const executable = process.argv[2] ?? "build/shedsolve";
const server = spawn(executable, ["serve", "--port", "0", "--memory", "32", "--quiet"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
after(() => server.kill());
const [greeting] = await once(createInterface({ input: server.stdout }), "line");
const origin = String(greeting).replace("listening on ", "");

const openapi = await (await fetch(`${origin}/openapi.json`)).json();
const ajv = new Ajv2020({ allowUnionTypes: true, keywords: ["components"] });

// Clients are told to expect new fields, but ours must all be described. So real replies meet closed schemas.
const closed = JSON.parse(JSON.stringify(openapi.components), (_, schema) =>
  schema?.type === "object" && schema.properties ? { additionalProperties: false, ...schema } : schema,
);

/**
 * The faults of a value under a schema of the document; empty if it has none.
 * @param {object} schema
 * @param {unknown} value
 * @param {object} [components]
 * @returns {string}
 */
function faults(schema, value, components = closed) {
  return ajv.validate({ ...schema, components }, value) ? "" : ajv.errorsText();
}

/** @param {string} name */
const named = (name) => ({ $ref: `#/components/schemas/${name}` });

/**
 * Sends a request, checks that the document describes the reply, and returns its body.
 * @param {string} target
 * @param {number} status
 * @param {RequestInit} [init]
 */
async function described(target, status, init) {
  const reply = await fetch(origin + target, init);
  assert.equal(reply.status, status);
  const [operation] = Object.values(openapi.paths[new URL(target, origin).pathname]);
  let response = operation.responses[status];
  if (response.$ref) response = openapi.components.responses[response.$ref.split("/").at(-1)];
  for (const header of Object.keys(response.headers ?? {})) assert.ok(reply.headers.has(header), header);
  const [type = ""] = String(reply.headers.get("content-type")).split(";");
  const body = type === "application/json" ? await reply.json() : await reply.text();
  assert.equal(faults(response.content[type].schema, body), "");
  return body;
}

/** @param {unknown} request */
const post = (request) => ({ method: "POST", body: JSON.stringify(request) });

const hands = { A: "445R", B: "3448T" };
const everything = { detail: "moves", distance: true, tree_depth: 4 };
const fullDeal = { A: "33456778899TJQKKA22R", B: "3445667TTJJQQKAA2", C: "3455678899TJQKA2r" };
const examples = Object.values(openapi.paths["/solve"].post.requestBody.content["application/json"].examples);
const requests = [
  ...examples.map((example) => example.value),
  { hands, detail: "winner", id: 7, rules: null, last: null },
  { hands, ...everything, id: "all", rules: { base: 5, ban: ["pair"], both_jokers: false } },
  { hands: { ...hands, C: ["9"] }, ...everything, turn: "C", last: { play: "5", by: "A" }, encoding: "botzone" },
  { hands: { A: "3", B: "4" }, ...everything, plays: ["3"], encoding: "chinese" },
  { hands: ["445R", ["3", "8"]], last: { play: [] }, plays: [{ by: "A", play: "4" }], rules: { ban: ["三带二"] } },
  { hands: { landlord: "445R", 农民: "38" }, turn: "landlord_down", plays: "B 3, A 4" },
  { hands, plays: [[0, "4"], ["farmer1", []], [0, "4"], [1, ""]] },
  { hands: fullDeal, ...everything, timeout_ms: 1 },
];

test("requests, replies and the positions in them follow their schemas", async () => {
  for (const request of requests) {
    assert.equal(faults(named("Request"), request), "");
    const reply = await described("/solve", 200, post(request));
    assert.equal(faults(named("Request"), reply.position), "");
  }
});

test("advice follows its schemas, and its position is a request", async () => {
  const [example] = Object.values(openapi.paths["/advise"].post.requestBody.content["application/json"].examples);
  for (const request of [
    example.value,
    { hands: [[0, 4, 52], [null, null]], encoding: "botzone", history: ["8", "pass"], layouts: 5, seed: 3, id: "x" },
    { hands: { A: "3", B: "??" }, plays: "3" },
    { hands: ["3355", "??", "???"], played: "4444rR", objective: "points", layouts: 5 },
  ]) {
    assert.equal(faults(named("AdviceRequest"), request), "");
    const { position } = await described("/advise", 200, post(request));
    assert.equal(faults(named("AdviceRequest"), position), "");
  }
  const { error } = await described("/advise", 400, post({ hands, oops: 1 }));
  assert.deepEqual(error.values.choices, Object.keys(openapi.components.schemas.AdviceRequest.properties));
});

test("reviews, legal plays, bids and puzzles follow their schemas", async () => {
  const questions = {
    review: [
      { hands, plays: ["5", "8"], encoding: "botzone", id: 1 },
      { hands: fullDeal, plays: "4", timeout_ms: 1 },
    ],
    plays: [
      { hands: fullDeal, encoding: "botzone", id: 1 },
      { hands: ["3", "4"], plays: "3" },
    ],
    bid: [{ hand: [..."3345678TJQQKAA22B"], encoding: "rlcard", rules: "pagat", seed: 1, id: "x" }],
    puzzle: [
      { sizes: [6, 4, 4], mid_trick: true, solution_kind: "pass", encoding: "botzone", id: "x" },
      { sizes: "3,3", grade: "hard", timeout_ms: 1 },
    ],
  };
  for (const [name, bodies] of Object.entries(questions)) {
    const { schema, examples: shown } = openapi.paths[`/${name}`].post.requestBody.content["application/json"];
    for (const request of [...Object.values(shown).map((example) => example.value), ...bodies]) {
      assert.equal(faults(schema, request), "");
      await described(`/${name}`, 200, post(request));
    }
    const { error } = await described(`/${name}`, 400, post({ oops: 1 }));
    assert.deepEqual(error.values.choices, Object.keys(openapi.components.schemas[schema.$ref.split("/").at(-1)].properties));
  }
});

test("the schemas of replies allow new fields at every level", async () => {
  const replies = {
    Reply: await described("/solve", 200, post({ hands, ...everything, last: { play: "3" } })),
    Error: await described("/solve", 400, post({})),
    Status: await described("/status", 200),
  };
  for (const [name, reply] of Object.entries(replies)) {
    const grown = JSON.parse(JSON.stringify(reply), (_, value) =>
      value?.constructor === Object ? { ...value, extra: 1 } : value,
    );
    assert.equal(faults(named(name), grown, openapi.components), "");
  }
});

test("the schemas refuse what is wrong", async () => {
  const reply = await described("/solve", 200, post({ hands }));
  assert.notEqual(faults(named("Reply"), { ...reply, extra: 1 }), "");
  assert.notEqual(faults(named("Reply"), { ...reply, best: "54" }), "");
  assert.notEqual(faults(named("Request"), { hands, rules: 7 }), "");
});

test("the server knows just the request fields that the document does", async () => {
  const { error } = await described("/solve", 400, post({ hands, id: 1, oops: 1 }));
  assert.deepEqual(error.values.choices, Object.keys(openapi.components.schemas.Request.properties));
});

test("faults follow the error schema", async () => {
  await described("/solve", 400, { method: "POST", body: "{" });
  await described("/solve?format=xml", 400, post({ hands }));
  await described("/solve", 405);
  await described("/status", 405, post({}));
  await described("/solve", 413, post({ id: "x".repeat(66000) }));
  assert.equal(faults(named("Error"), await (await fetch(`${origin}/nowhere`)).json()), "");
});

test("every other route is described", async () => {
  for (const path of ["/status", "/metrics", "/openapi.json", "/"]) await described(path, 200);
  assert.equal(openapi.info.version, (await described("/status", 200)).version);
});

test("Graphviz draws every graph", async () => {
  for (const request of requests) {
    const graph = await described("/solve?format=dot", 200, post(request));
    const picture = execFileSync("dot", ["-Tsvg"], { input: graph, encoding: "utf8" });
    assert.equal(picture.match(/class="node"/g)?.length, graph.match(/color=/g).length);
  }
});

test("a strategy is described, and so is its refusal", async () => {
  assert.match(await described("/solve?format=strategy", 200, post({ hands })), /\nend \d+\n$/);
  const vast = ["33456778899TJQKKA22R", "3445566789TTJJQQAA2r"];
  await described("/solve?format=strategy", 413, post({ hands: vast, rules: 1 }));
});

test("batch replies follow the same schemas", () => {
  const input = "445R 3448T\noops\n";
  const output = execFileSync(executable, ["batch", "--memory", "32"], { input, encoding: "utf8", stdio: "pipe" });
  const [reply, error] = output.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(faults(named("Reply"), reply), "");
  assert.equal(faults(named("Error"), error), "");
});
