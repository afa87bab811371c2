import { rmSync } from "node:fs";
import { join } from "node:path";
import { cellAt, readShard } from "@pustaka/dataset";
import { expect, test } from "vitest";
import { succeed } from "./support/cli.js";
import { buildInto } from "./support/corpus.js";
import { jsonLines, manifestOf, rowsOf, scratch, treeOf, writeFiles } from "./support/files.js";
import { article, articles } from "./support/texts.js";

const SHARD_BYTES = 150_000;

function sortedFolder(files, changes = {}) {
  const sources = [
    { name: "dated", use: "./dated.mjs", input: "in" },
    { name: "other", use: "files", input: "other.jsonl" },
  ];
  return scratch({
    "recipe.yaml": { name: "sorted", language: "id", preset: "none", shardSize: SHARD_BYTES, sources, ...changes },
    "dated.mjs": `export default { apiVersion: 1, name: "dated", facts: { title: "Dated" }, sortBy: "date",
      columns: [{ name: "date", type: "string" }],
      toDocument: ({ value: { id, text, date } }) => ({ id, text, columns: { date } }) };`,
    "other.jsonl": jsonLines(articles(90_000, 90_003)),
    ...files,
  });
}

/** Rows in no order. Most are of one month or have no date, and later days have longer texts. */
function skewedFiles() {
  const rows = Array.from({ length: 1500 }, (_, row) => {
    const day = 1 + ((row * 11) % 28);
    const date = row % 3 === 0 ? null : `2020-${row % 50 === 1 ? "02" : "03"}-${String(day).padStart(2, "0")}`;
    return { id: String((row * 7919) % 10_007), date, text: article(row % 1400, 1 + (day >> 1)) };
  });
  return Object.fromEntries([0, 1, 2].map((file) => [`in/${file}.jsonl`, jsonLines(rows.splice(0, 500))]));
}

async function textBytesOf(out, format, shard) {
  const lengths = [];
  for await (const batch of readShard(join(out, shard.path), format, [{ name: "text", type: "string" }])) {
    for (let row = 0; row < batch.rows; row++) lengths.push(Buffer.byteLength(cellAt(batch, 0, row)));
  }
  expect(lengths).toHaveLength(shard.rows);
  return lengths.reduce((sum, length) => sum + length, 0) - Math.max(...lengths);
}

test.each(["parquet", "jsonl.gz"])("a large month is cut into %s shards of shardSize, in order", async (format) => {
  const cwd = sortedFolder(skewedFiles(), { format });
  const out = join(cwd, "out");
  const { json } = await succeed(buildInto("out", "--workers", "2"), { cwd });
  const { shards } = manifestOf(out).sources[0];
  expect(shards.length).toBeGreaterThan(new Set(shards.map(({ months }) => months[0])).size + 3);
  for (const shard of shards) expect(await textBytesOf(out, format, shard)).toBeLessThan(SHARD_BYTES);
  const keys = (await rowsOf(out, "dated")).map(({ date, id }) => `${date ?? ""} ${id}`);
  expect([keys.length, keys]).toEqual([json.sources.dated.kept, [...new Set(keys)].sort()]);
  await succeed(["verify", "out"], { cwd });

  const explained = await succeed(["explain", "out", keys.at(-1).split(" ")[1]], { cwd });
  expect(JSON.stringify(explained.json)).toContain(shards.at(-1).path);

  // One shard of the month is made again, and all of them stay as they are in a source that is left in place.
  const whole = treeOf(out);
  rmSync(join(out, shards.at(-2).path));
  await succeed(buildInto("out", "--workers", "1"), { cwd });
  writeFiles(cwd, { "in/0.jsonl": "" });
  await succeed(buildInto("out", "--only", "other"), { cwd });
  expect(treeOf(out)).toEqual(whole);
});

test("rows that are larger than shardSize leave no shard empty", async () => {
  const rows = [1, 2, 3].map((id) => ({ id: String(id), date: "2020-03-01", text: article(id, id === 1 ? 200 : 1) }));
  const cwd = sortedFolder({ "in/0.jsonl": jsonLines(rows) }, { shardSize: 1000 });
  await succeed(buildInto("out"), { cwd });
  expect(manifestOf(join(cwd, "out")).sources[0].shards.map((shard) => shard.rows)).toEqual([1, 1, 1]);
});
