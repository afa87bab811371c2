import { join } from "node:path";
import { expect, test } from "vitest";
import { packParquet } from "../packages/testing/src/index.js";
import { succeed } from "./support/cli.js";
import { rowsOf, scratch } from "./support/files.js";
import { article } from "./support/texts.js";

const JSON_TEXT = String.raw`{"content":"Surel:\nbudi@contoh.example","user":6281200001111,"post":1628123456789012345,"link":"https://situs.example/?token=abc"}`;
const MASKED = String.raw`{"content":"Surel:\n[EMAIL]","user":"[TELEPON]","post":1628123456789012345,"link":"https://situs.example/?token=[SECRET]"}`;

test("a carried value keeps its shape and all but what is masked, from every format", async () => {
  const files = {
    "in/nested.jsonl": `{"text": ${JSON.stringify(article(1))}, "meta": ${JSON_TEXT}}\n`,
    "in/indented.json": `[\n {"text": ${JSON.stringify(article(2))},\n "meta": ${JSON_TEXT.replaceAll(",", ",\n  ")}}\n]`,
    "in/string.jsonl": JSON.stringify({ text: article(3), meta: JSON_TEXT }),
    "in/cell.csv": `text,meta\n"${article(4)}","${JSON_TEXT.replaceAll('"', '""')}"\n`,
    "in/string.parquet": await packParquet([{ text: article(5), meta: JSON_TEXT }]),
  };
  const cwd = scratch(files);
  await succeed(["clean", "in", "--language", "id", "--columns", "meta", "--out", "out"], { cwd });
  const rows = await rowsOf(join(cwd, "out"));
  expect(rows.map(({ meta, masked_count }) => [meta, masked_count])).toEqual(Object.keys(files).map(() => [MASKED, 3]));
});
