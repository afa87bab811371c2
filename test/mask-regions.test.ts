import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { succeed } from "./support/cli.js";
import { jsonLines, rowsOf, scratch, writeFiles } from "./support/files.js";

const URL = "https://situs.example/jual-081255500199";

test("the regions decide what is masked, are published, and take no row from under its block", async () => {
  const rows = [
    { id: "a", text: "Ana 0812-5550-0199 lan uga 03-2345 6789." },
    { id: "b", text: "Iki ora kena katon.", url: URL },
    { id: "c", text: "Iki kena katon.", url: `${URL.slice(0, -1)}8` },
  ];
  const cwd = scratch({ "in.jsonl": jsonLines(rows), "block.txt": URL });
  const read = (path) => readFileSync(join(cwd, "out", path), "utf8");
  const build = async (...flags) => {
    const settings = ["--language", "jv", "--preset", "none", "--format", "jsonl.gz", "--block", "block.txt"];
    await succeed(["clean", "in.jsonl", ...settings, "--out", "out", ...flags], { cwd });
    return rowsOf(join(cwd, "out"));
  };
  const [first, kept, ...rest] = await build();
  expect([first.text, rest]).toEqual(["Ana [TELEPON] lan uga 03-2345 6789.", []]);
  expect(kept.url).toMatch(/jual-\[TELEPON\]~[a-z]{14}$/);

  writeFiles(cwd, { "block.txt": `${URL}\n${kept.url}` });
  expect((await build("--mask-regions", "my")).map(({ text }) => text)).toEqual([
    "Ana 0812-5550-0199 lan uga [TELEPON].",
  ]);
  expect(read("README.md")).toContain("national phone numbers of `MY`");
  expect(JSON.parse(read("_progress/manifest.json")).sources[0].method.masking).toMatchObject({ regions: ["MY"] });
  expect(read("_progress/recipe.yaml")).toMatch(/regions:\s+(?:- |\[ ?)my/i);
});
