import { expect, it } from "vitest";
import { manifestOf, sourceEntry } from "./card/manifest.fixture.js";
import { strayShards } from "./strays.js";

it("counts a shard in another folder as stray only if the default config would load it", () => {
  const paths = ["data/a/a_shard_00007.parquet", "data/mine/mine_shard_00000.parquet", "data/mine/notes.parquet"];
  expect(strayShards(manifestOf([sourceEntry("a")]), paths)).toEqual(paths.slice(0, 1));
  expect(strayShards(manifestOf([sourceEntry("a"), sourceEntry("b")]), paths)).toEqual(paths.slice(0, 2));
});
