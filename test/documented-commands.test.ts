import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("..", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

// Whoever registers `pustaka` or `@pustaka` first would have their code run by these. `npx pnpm` is pnpm's own package.
const FETCHES_BY_NAME =
  /\b(?:(?:npx|bunx|npm exec|(?:pnpm|yarn) dlx)|(?:npm|pnpm|yarn|bun) (?:install|i|add))(?: +-\S*)* +["']?@?pustaka\b.*/g;

test("no page, message or workflow gives a command that would fetch a package by Pustaka's name", () => {
  const files = execFileSync("git", ["ls-files"], { cwd: root, encoding: "utf8" })
    .split("\n")
    .filter((path) => /(?<!\.test)\.(md|ts|mjs|ya?ml|json)$/.test(path) && existsSync(new URL(path, root)));
  expect(files).toContain("README.md");
  expect(files.flatMap((path) => (read(path).match(FETCHES_BY_NAME) ?? []).map((line) => `${path}: ${line}`))).toEqual(
    [],
  );
});

test("the release workflow publishes by its identity, with no stored token", () => {
  expect(read(".github/workflows/release.yml")).toContain("id-token: write");
  expect(read(".github/workflows/release.yml")).not.toContain("secrets.");
});
