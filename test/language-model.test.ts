import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GLOTLID_DESIGN, writeStandInModel } from "@pustaka-tools/rehearse";
import { expect, test } from "vitest";
import { fail, succeed } from "./support/cli.js";
import { buildInto, corpus } from "./support/corpus.js";
import { rowsOf, scratch, treeOf } from "./support/files.js";
import { openHub } from "./support/hub.js";

const LABELS = ["ind_Latn", "zsm_Latn", ...Array.from({ length: 300 }, (_, index) => `other${index}`)];

async function standIn(path, buckets) {
  await writeStandInModel(path, { ...GLOTLID_DESIGN, buckets, words: ["yang"], labels: LABELS, outputScale: 2 });
  return path;
}

test("a model from the Hub gives the same dataset with one worker, with several, and under ulimit -v", async () => {
  const hub = await openHub();
  // With its workspaces, it is more than WebAssembly may have under the limit, so its rows are then read from the file.
  await hub.seed("models/acme/lid", { "model.bin": { file: await standIn(join(scratch(), "model.bin"), 110_000) } });
  const cwd = corpus({ filters: { language: { model: "hf://acme/lid", threshold: 0 } } });
  const options = { cwd, env: hub.env };
  await succeed(buildInto("several", "--workers", "3"), options);
  await succeed(buildInto("limited", "--workers", "1"), {
    ...options,
    ...(process.platform === "linux" && { virtualGigabytes: 4 }),
  });
  expect(treeOf(join(cwd, "limited"))).toEqual(treeOf(join(cwd, "several")));
  const scores = (await rowsOf(join(cwd, "several"))).map((row) => row.language_score);
  expect(new Set(scores).size).toBeGreaterThan(100);
});

test("a cut model or an unknown label is refused before the inputs are looked for", async () => {
  const sources = [{ name: "absent", use: "files", input: "absent.jsonl" }];
  const cwd = corpus({ sources, filters: { language: { model: "model.bin", label: "ind_latin" } } });
  const path = await standIn(join(cwd, "model.bin"), 10);
  expect(await fail(buildInto("out"), { cwd }, 2)).toMatch(/"ind_latin".*nearest of its 302 labels are ind_Latn/s);
  writeFileSync(path, readFileSync(path).subarray(0, -1000));
  expect(await fail(buildInto("out"), { cwd }, 2)).toContain("cut short");
});
