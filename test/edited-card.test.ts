import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { succeed } from "./support/cli.js";
import { jsonLines, scratch, writeFiles } from "./support/files.js";
import { articles } from "./support/texts.js";

test("a build keeps a copy of a card that was edited by hand, and of no other", async () => {
  const recipe = { name: "sample", language: "id", sources: [{ name: "news", use: "files", input: "news.jsonl" }] };
  const cwd = scratch({ "recipe.yaml": recipe, "news.jsonl": jsonLines(articles(0, 3)) });
  const build = () => succeed(["build", "recipe.yaml", "--out", "out"], { cwd });
  const read = (path: string) => readFileSync(join(cwd, path), "utf8");
  await build();
  const edited = `${read("out/README.md")}\nThanks to everyone.\n`;
  writeFiles(cwd, { "out/README.md": edited });
  expect((await build()).stderr).toMatch(/README.md was edited, and is kept as .*card\.markdown/);

  writeFiles(cwd, { "news.jsonl": jsonLines(articles(0, 4)) });
  await build();
  const copies = readdirSync(join(cwd, "out.work")).filter((name) => name.startsWith("README"));
  expect(copies.map((name) => read(`out.work/${name}`))).toEqual([edited]);
});
