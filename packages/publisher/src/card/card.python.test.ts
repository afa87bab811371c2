import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { type Column, type ColumnValue, STANDARD_COLUMNS } from "@pustaka/core";
import {
  BatchBuilder,
  gzipMember,
  SHARD_FORMATS,
  type ShardFormat,
  TOKENIZER_PATH,
  writeParquetShard,
} from "@pustaka/dataset";
import { trainTokenizer } from "@pustaka/tokenizer";
import { startHubServer } from "@pustaka-tools/hub-server";
import { afterAll, describe, expect, it } from "vitest";
import { cardForRepository } from "./index.js";
import { emptySource, filesOfCard, manifestOf, sourceEntry } from "./manifest.fixture.js";

type Row = Record<string, ColumnValue>;

const scratch = mkdtempSync(join(tmpdir(), "pustaka-card-"));
const hub = await startHubServer();
afterAll(async () => {
  await hub.close();
  rmSync(scratch, { recursive: true });
});

/** Each source's own columns, and its shards. The first shard of `no` has nothing that shows a column's type. */
const SOURCES: Record<string, { columns: Column[]; shards: Row[][] }> = {
  no: {
    columns: [
      { name: "year", type: "int16" },
      { name: "code", type: "int32" },
      { name: "date", type: "string" },
      { name: "laws", type: "string[]" },
    ],
    shards: [
      [{ text: "satu", laws: [] }],
      [
        {
          text: "dua",
          url: "https://example.org/",
          language_score: 1,
          year: 2020,
          code: 7,
          date: "2020-01-31",
          laws: ["5237/62"],
        },
      ],
    ],
  },
  "2024": {
    columns: [
      { name: "year", type: "int64" },
      { name: "code", type: "string" },
      { name: "on", type: "bool" },
    ],
    shards: [[{ text: "tiga", language_score: 0.5, year: 2024, code: "x", on: true }]],
  },
  kamus: {
    columns: [
      { name: "slang", type: "string" },
      { name: "formal", type: "string" },
    ],
    shards: [
      [
        { text: "null\tNA", slang: "null", formal: "NA" },
        { text: '"gw\tsaya', slang: '"gw', formal: "saya" },
      ],
    ],
  },
};

async function writeDataset(format: ShardFormat) {
  const folder = join(scratch, format);
  const paths: string[] = [];
  const place = (path: string) => {
    paths.push(path);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    return join(folder, path);
  };
  const sources = [emptySource("oscar", "awaiting_access")];
  for (const [name, source] of Object.entries(SOURCES).sort(([a], [b]) => b.localeCompare(a))) {
    const columns: Column[] =
      format === "txt.gz" ? [{ name: "text", type: "string" }] : [...STANDARD_COLUMNS, ...source.columns];
    const shards = [];
    for (const [index, rows] of source.shards.entries()) {
      const builder = new BatchBuilder(columns);
      for (const row of rows) builder.add(columns.map((column) => row[column.name]));
      const path = `data/${name}/${name}_shard_0000${index}.${format}`;
      if (format === "parquet") await writeParquetShard(place(path), columns, [builder.finish()]);
      else writeFileSync(place(path), gzipMember(format, builder.finish()));
      shards.push({ path, bytes: 1, sha256: "", rows: rows.length, key: "" });
    }
    sources.push(sourceEntry(name, { columns, shards, lexicon: name === "kamus" }));
  }
  const { json, vocabSize } = await trainTokenizer(["satu dua tiga"]);
  writeFileSync(place(TOKENIZER_PATH), json);
  const manifest = manifestOf(sources, { format, tokenizer: { vocabSize } });
  writeFileSync(place("_progress/manifest.json"), JSON.stringify(manifest));
  const options = { title: "yes: \u0085 'no' 1e3", defaultConfig: format === "parquet" ? "all" : "default" } as const;
  for (const { path, content } of filesOfCard(manifest, options)) writeFileSync(place(path), content);
  return { folder, paths, manifest, card: readFileSync(join(folder, "README.md"), "utf8") };
}

/** Runs each of the card's examples by itself, then loads every config both ways. */
const PROGRAM = `
import json, re, sys, datasets
datasets.config.USE_PARQUET_EXPORT = False  # or it asks the real Hub's viewer
card, repo, extension = sys.argv[1:]
found = {}
examples = re.findall(r"\`\`\`python\\n(.*?)\`\`\`", card, re.S)
for example in examples:
    names = {}
    exec(example, names)
    if "lexicon" in names:
        found["lexicon"] = names["lexicon"].iloc[:, -2:].values.tolist()
calls = {"bare": {}, "named": {"name": "no"}, "kamus": {"name": "kamus"}, "files": {"data_files": "data/2024/*." + extension}}
for label, arguments in calls.items():
    found[label] = [list(datasets.load_dataset(repo, split="train", streaming=streaming, **arguments)) for streaming in (False, True)]
print(json.dumps({**found, "examples": len(examples)}))`;

describe.each(SHARD_FORMATS)("a %s dataset", async (format) => {
  const { folder, paths, manifest, card } = await writeDataset(format);

  async function expectToLoad(shownCard: string, repo: string, cwd: string): Promise<void> {
    const home = mkdtempSync(join(scratch, "home-"));
    const env = {
      ...process.env,
      ...hub.env,
      HF_HOME: home,
      HF_UPDATE_DOWNLOAD_COUNTS: "0",
      HF_HUB_DISABLE_TELEMETRY: "1",
    };
    const python = process.env.PUSTAKA_PYTHON ?? "python3";
    const { stdout } = await promisify(execFile)(python, ["-c", PROGRAM, shownCard, repo, format], { cwd, env });
    const printed = stdout.trim().split("\n").at(-1)!;
    // The JSON loader parses dates before it looks at the card's types, as the card's known limits say.
    const found = JSON.parse(shownCard.includes("with a time added") ? printed.replaceAll(" 00:00:00", "") : printed);

    const rowsOf = (name: string) =>
      SOURCES[name]!.shards.flat().map((row) => (format === "txt.gz" ? { text: row.text } : row));
    const twice = (rows: object[]) => [rows, rows];
    const joined = [...rowsOf("2024"), ...rowsOf("no")].map((row: Row) =>
      row.code ? { ...row, code: `${row.code}` } : row,
    );
    expect(found).toMatchObject({
      examples: 3,
      lexicon: [
        ["null", "NA"],
        ['"gw', "saya"],
      ],
      bare: twice(joined),
      named: twice(rowsOf("no")),
      kamus: twice(rowsOf("kamus")),
      files: twice(rowsOf("2024")),
    });
  }

  it("loads from its folder, as its card shows", () => expectToLoad(card, folder, folder));

  it("loads from the Hub, once its card names the repository", async () => {
    const repo = `me/${format.replace(".", "-")}`;
    const named = cardForRepository(card, manifest, repo);
    await hub.seed(repo, {
      ...Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))])),
      "README.md": named,
    });
    await expectToLoad(named, repo, mkdtempSync(join(scratch, "elsewhere-")));
  });
});
