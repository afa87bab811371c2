import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { SHARD_FORMATS } from "@pustaka/dataset";
import { expect, test } from "vitest";
import { succeed } from "./support/cli.js";
import { jsonLines, rowsOf, scratch } from "./support/files.js";
import { openHub, publishing, REPO } from "./support/hub.js";
import { articles } from "./support/texts.js";

const PAIRS = [
  ["null", "NA"],
  ["yg", "yang"],
];

const PROGRAM = String.raw`
import json, re, sys, datasets, pandas
from huggingface_hub import hf_hub_download
datasets.config.USE_PARQUET_EXPORT = False  # or it asks the real Hub's viewer
repo, extension = sys.argv[1:]
fetch = lambda path: hf_hub_download(repo, path, repo_type="dataset")

examples = re.findall("\x60{3}python\n(.*?)\x60{3}", open(fetch("README.md"), encoding="utf-8").read(), re.S)
for example in set(examples):
    exec(example, {})
found = {"examples": len(set(examples))}

calls = {"bare": {}, "named": {"name": "ccnews"}, "files": {"data_files": "corpus-bahasa-indonesia/wikipedia/*." + extension}}
for label, arguments in calls.items():
    loads = [datasets.load_dataset(repo, split="train", streaming=streaming, **arguments) for streaming in (False, True)]
    found[label] = [[row["text"] for row in rows] for rows in loads]

path = fetch("corpus-bahasa-indonesia/kamus_alay/kamus_alay." + extension)
if extension == "txt.gz":
    table = pandas.read_csv(path, sep="\t", names=["slang", "formal"], quoting=3, keep_default_na=False)
else:
    table = pandas.read_parquet(path) if extension == "parquet" else pandas.read_json(path, lines=True)
found["lexicon"] = table[["slang", "formal"]].values.tolist()
print(json.dumps(found))`;

test.each(SHARD_FORMATS)("Python loads a published %s dataset, and its card's examples run", async (format) => {
  const hub = await openHub();
  const cwd = scratch({
    "recipe.yaml": {
      ...{ name: "sample", language: "id", preset: "classic", format, directory: "corpus-bahasa-indonesia" },
      ...{ partSize: 100_000, tokenizer: { vocabSize: 400 } },
      sources: [
        { name: "wikipedia", use: "files", input: "wikipedia/" },
        { name: "ccnews", use: "files", input: "ccnews.jsonl" },
        { name: "kamus_alay", use: "kamus-alay", input: "kamus.csv" },
      ],
    },
    "wikipedia/1.jsonl": jsonLines(articles(0, 20)),
    "wikipedia/2.jsonl": jsonLines(articles(20, 40)),
    "ccnews.jsonl": jsonLines(articles(30, 60)),
    "kamus.csv": `slang,formal\n${PAIRS.join("\n")}\n`,
  });
  await succeed(["build", "recipe.yaml", "--out", "out"], { cwd });
  await succeed(publishing("out"), { cwd, env: hub.env });

  const local = { HF_UPDATE_DOWNLOAD_COUNTS: "0", HF_HUB_DISABLE_TELEMETRY: "1" };
  const { stdout } = await promisify(execFile)(process.env.PUSTAKA_PYTHON ?? "python3", ["-c", PROGRAM, REPO, format], {
    cwd: scratch(),
    env: { ...process.env, ...hub.env, ...local },
  });
  const textsOf = async (source) => (await rowsOf(join(cwd, "out"), source)).map(({ text }) => text);
  const [wikipedia, ccnews] = [await textsOf("wikipedia"), await textsOf("ccnews")];
  const bothWays = (texts) => [texts, texts];
  expect([wikipedia.length, ccnews.length]).toEqual([40, 20]);
  expect(JSON.parse(stdout.trim().split("\n").at(-1))).toEqual({
    examples: 3,
    bare: bothWays([...ccnews, ...wikipedia]),
    named: bothWays(ccnews),
    files: bothWays(wikipedia),
    lexicon: PAIRS,
  });
});
