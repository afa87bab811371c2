import { loadRowHasher } from "@pustaka/dedup";
import { expect, test } from "vitest";
import { manifestOf, sourceEntry } from "../card/manifest.fixture.js";
import { builtLosses } from "./losses.js";

function listedSource(name: string) {
  const { method, ledger, shards } = sourceEntry(name);
  return sourceEntry(name, {
    method: { ...method, languages: ["id", "jv"], byLanguage: true },
    ledger: { ...ledger, languages: { id: ledger.kept } },
    shards: shards.map((shard) => ({ ...shard, language: "id" })),
  });
}

const lossesWith = async (...sources) =>
  builtLosses(manifestOf([listedSource("news")]), manifestOf(sources), await loadRowHasher());

test("a language's config neither goes nor passes to a new source unnoticed", async () => {
  expect(await lossesWith(listedSource("news"), listedSource("jv"))).toEqual([]);
  expect(await lossesWith(listedSource("news"), listedSource("ID"))).toEqual([
    expect.stringContaining("The source ID would take the name of the config"),
  ]);
  expect(await lossesWith(sourceEntry("news"))).toEqual(["The config of the language id would go."]);
});
