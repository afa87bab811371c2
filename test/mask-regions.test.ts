import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inputHashOf } from "../packages/pipeline/src/plan/planned-source.js";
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

test("blocks know the inputs by the same hash when other regions mask the name of a file", async () => {
  const name = "wa_081255500199.jsonl";
  const texts = ["Nelpon wae 0812-5550-0188 saiki.", "Iki kena katon."];
  const cwd = scratch({ [name]: jsonLines(texts.map((text) => ({ text }))) });
  const hashAfter = async (regions) => {
    const settings = ["--language", "jv", "--preset", "none", "--mask-regions", regions];
    await succeed(["clean", name, ...settings, "--out", "out"], { cwd });
    const [source] = JSON.parse(readFileSync(join(cwd, "out/_progress/manifest.json"), "utf8")).sources;
    return { name: source.inputs[0].name, hash: inputHashOf(source) };
  };
  const [plain, masked] = [await hashAfter("MY"), await hashAfter("ID")];
  expect([plain.name, masked.name]).toEqual([name, expect.stringContaining("[TELEPON]")]);
  expect(masked.hash).toBe(plain.hash);
});
