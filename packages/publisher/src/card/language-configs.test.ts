import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { matchesGlob } from "./joint-glob.js";
import { cardOf, manifestOf, sourceEntry } from "./manifest.fixture.js";

const LANGUAGES = ["id", "jv", "no", "su"];

function sourceWith(name: string, kept: string[]) {
  const { method, ledger, shards } = sourceEntry(name);
  return sourceEntry(name, {
    method: { ...method, languages: LANGUAGES, byLanguage: true },
    ledger: { ...ledger, languages: Object.fromEntries(kept.map((language) => [language, 5])) },
    shards: kept.map((language) => ({
      ...shards[0],
      rows: 5,
      language,
      path: `data/${name}/${language}/${name}_shard_00000.parquet`,
    })),
  });
}

const cardWith = (sources) => cardOf(manifestOf(sources, { languages: LANGUAGES }));
const metadataOf = (card: string) => parse(card.split("---\n")[1], { version: "1.1" });

test("each config has a name of its own and one glob, and each language with rows has one that finds just them", () => {
  const names = fc.uniqueArray(fc.constantFrom("news", "wiki", "jv", "NO", "language-jv"), { minLength: 1 });
  fc.assert(
    fc.property(names, fc.array(fc.subarray(LANGUAGES), { minLength: 5 }), (chosen, kept) => {
      const sources = chosen.map((name, place) => sourceWith(name, kept[place]));
      const shards = sources.flatMap((source) => source.shards);
      const { configs = [] } = metadataOf(cardWith([...sources, sourceEntry("kamus", { lexicon: true })]));
      const found = configs.slice(1).map(({ data_files: [{ path }] }) => {
        expect(path).toHaveLength(1);
        return shards.filter((shard) => matchesGlob(path[0], shard.path));
      });
      expect(new Set(configs.map(({ config_name }) => config_name.toLowerCase())).size).toBe(configs.length);
      expect(found.filter((some) => some.length === 0)).toHaveLength(1);
      for (const language of new Set(shards.map((shard) => shard.language))) {
        expect(found).toContainEqual(shards.filter((shard) => shard.language === language));
      }
    }),
    { seed: 12, numRuns: 25 },
  );
});

test("a source keeps a config name that a language shares, and the table gives the language's", () => {
  const card = cardWith([sourceWith("jv", ["id", "jv"]), sourceWith("news", ["jv", "no"])]);
  const { configs, language } = metadataOf(card);
  expect(configs.map(({ config_name }) => config_name)).toEqual(["default", "jv", "news", "id", "language-jv", "no"]);
  expect(configs[0].data_files[0].path).toEqual(["data/*/*/*_shard_*.parquet"]);
  expect(language).toEqual(["id", "jv", "no"]);
  expect(card).toContain("| `jv` (Javanese) | `language-jv` | 10 |");
});
