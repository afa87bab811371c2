import { posix } from "node:path";
import { type Manifest, ownedPaths } from "@pustaka/dataset";
import { defaultConfigOf } from "./card/default-config.js";
import { globsOf, matchesGlob } from "./card/joint-glob.js";

/** Files that the manifest does not own, but that the card's configs would load with the shards. */
export function strayShards(manifest: Manifest, paths: Iterable<string>): string[] {
  const owned = ownedPaths(manifest);
  const folders = new Set(manifest.sources.flatMap(({ shards }) => shards.map(({ path }) => posix.dirname(path))));
  const globs = globsOf(manifest, defaultConfigOf(manifest).sources);
  return [...paths].filter(
    (path) =>
      !owned.has(path) &&
      (folders.has(posix.dirname(path)) || globs.some((glob) => matchesGlob(glob, path))) &&
      /^(.+_shard_\d+|train-\d+-of-\d+)$/.test(posix.basename(path, `.${manifest.format}`)) &&
      path.endsWith(`.${manifest.format}`),
  );
}
