import type { IndexEntry, ShardEntry, SourceEntry } from "./manifest.js";

const partsByIndexKey = new WeakMap<IndexEntry[], ReadonlyMap<string, string[]>>();

/** The keys of the parts whose kept rows a shard holds, in order. Undefined for a sorted source's shard. */
export function partsOfShard({ indexes }: SourceEntry, { parts, indexKey }: ShardEntry): string[] | undefined {
  if (indexKey === undefined) return parts;
  if (!partsByIndexKey.has(indexes)) {
    partsByIndexKey.set(indexes, new Map(indexes.map((index) => [index.key, index.parts.map(({ key }) => key)])));
  }
  return partsByIndexKey.get(indexes)!.get(indexKey);
}
