import { expect, test } from "vitest";
import { fail } from "./support/cli.js";
import { jsonLines, scratch } from "./support/files.js";
import { articles } from "./support/texts.js";

test.each([
  ["async derive() { return { words: 1 }; }", "derive gave a promise"],
  ["derive() { return { wrods: 1 }; }", 'derive gave "wrods", which is no declared column'],
  ["async dedupKey({ text }) { return text; }", "dedupKey gave a promise"],
])("a build stops at an adapter with %s", async (member, message) => {
  const cwd = scratch({
    "a.jsonl": jsonLines(articles(0, 3)),
    "recipe.yaml": { name: "a", language: "id", sources: [{ name: "a", use: "./a.mjs", input: "a.jsonl" }] },
    "a.mjs": `export default {
      apiVersion: 1, name: "own", facts: { title: "Own" }, columns: [{ name: "words", type: "int32" }],
      toDocument: (record) => ({ text: record.get("text") }), ${member}
    };`,
  });
  expect(await fail(["build", "recipe.yaml"], { cwd })).toContain(`In the adapter own, ${message}`);
});
