import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { trainTokenizer } from "@pustaka/tokenizer";
import { afterAll, expect, test } from "vitest";
import { pustaka } from "./support/cli.js";
import { jsonLines, scratch } from "./support/files.js";
import { articles } from "./support/texts.js";

const TOKEN = `hf_${"Secret".repeat(6)}`;
const SECRET = /Secret/;
const FILES = { "/a.jsonl": jsonLines(articles(0, 8)), "/tokenizer.json": (await trainTokenizer([])).json };

// For any other file it repeats the request in its refusal, as some servers do.
const server = createServer(({ url, headers }, response) => {
  const content = FILES[url.split("?")[0]];
  response.writeHead(content ? 200 : 400, { etag: '"1"', "content-type": "text/plain" });
  response.end(content ?? `Cannot serve ${url} to ${headers.authorization?.replace(/^Basic.*/, "you")}`);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
afterAll(() => server.close());

const host = `127.0.0.1:${server.address().port}`;
const signed = (file) => `http://bob:passwordSecret@${host}/${file}?expires=1&sig=signatureSecret`;
const [ROWS, TOKENIZER, REFUSED] = ["a.jsonl", "tokenizer.json", "b.jsonl"].map(signed);

const CLEAN = ["clean", "--language", "id", "--out", "out"];
const BUILD = ["build", "recipe.yaml", "--out", "out"];
const recipe = (more) => ({ name: "a", language: "id", sources: [{ name: "a", use: "files", input: ROWS }], ...more });

// Each case has its name, whether it succeeds, its command line and its recipe.
test.each([
  ["clean", true, [...CLEAN, ROWS, "--json"]],
  ["a refusal that repeats the request", false, [...CLEAN, REFUSED]],
  ["a password that is not escaped", false, [...CLEAN, `http://bob:a/b Secret@${host}/a.jsonl?sig=Secret`]],
  ["an unknown scheme", false, [...CLEAN, ROWS.replace("http", "ftp")]],
  ["no scheme", false, [...CLEAN, ROWS.slice("http://".length)]],
  ["a Hub location", false, [...CLEAN, "hf://datasets/org/name/a.jsonl?token=Secret"]],
  ["--block", false, [...CLEAN, ROWS, "--block", REFUSED]],
  ["--model", false, [...CLEAN, ROWS, "--model", REFUSED]],
  ["an unknown option", false, [...CLEAN, ROWS, `--token=${TOKEN}`]],
  ["an option's wrong value", false, [...CLEAN, ROWS, "--limit", REFUSED]],
  ["--input", false, [...BUILD, "--input", `a=${REFUSED}`], recipe()],
  ["--input without its source", false, [...BUILD, "--input", REFUSED], recipe()],
  ["a recipe's location", false, ["build", REFUSED]],
  ["a recipe that is no YAML", false, BUILD, `input: [${ROWS}${"&more=Secret".repeat(9)}}`],
  ["extends", false, BUILD, recipe({ extends: REFUSED })],
  ["an adapter", false, BUILD, recipe({ sources: [{ name: "a", use: REFUSED }] })],
  ["extra and decontaminate", true, BUILD, recipe({ tokenizer: { extra: ROWS }, decontaminate: { input: ROWS } })],
  ["an extra that is refused", false, BUILD, recipe({ tokenizer: { extra: REFUSED } })],
  ["use", true, BUILD, recipe({ tokenizer: { use: TOKENIZER } })],
  ["tokenizer train", true, ["tokenizer", "train", ROWS, "--extra", ROWS, "--out", "out", "--json"]],
  ["tokenizer count", true, ["tokenizer", "count", ROWS, "--tokenizer", TOKENIZER, "--json"]],
  ["--repo", false, ["publish", "recipe.yaml", "--repo", REFUSED], recipe()],
  ["verify", false, ["verify", REFUSED, "--json"]],
  ["explain", false, ["explain", REFUSED, "a:1"]],
  ["report", false, ["report", REFUSED]],
  ["init", false, ["init", "--from", REFUSED]],
  ["crawl", false, ["crawl", REFUSED]],
  ["task", false, ["task", REFUSED, "0"]],
])("nothing printed or published holds a password, query or token: %s", async (_, succeeds, words, content = "") => {
  const cwd = scratch({ "out/.keep": "", ...(content && { "recipe.yaml": content }) });
  const run = await pustaka(words, { cwd, env: { HF_ENDPOINT: `http://${host}`, HF_TOKEN: TOKEN } });
  expect(run.stdout + run.stderr).not.toMatch(SECRET);
  expect(run.code === 0, run.stderr).toBe(succeeds);
  for (const name of readdirSync(join(cwd, "out"), { recursive: true })) {
    const path = join(cwd, "out", name);
    if (statSync(path).isFile()) expect(readFileSync(path, "latin1"), name).not.toMatch(SECRET);
  }
});
