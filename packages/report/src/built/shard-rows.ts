import { existsSync } from "node:fs";
import { join } from "node:path";
import { cellAt, readShard, type ShardEntry, type SourceEntry } from "@pustaka/dataset";
import { hashAt, loadRowHasher } from "@pustaka/dedup";
import type { BuiltDataset, Row } from "./built-dataset.js";
import { suffixOf } from "./row-ids.js";

export interface ShardPlace {
  readonly shard: ShardEntry;
  /** From 0. Undefined in a sorted source, whose order the index does not give. */
  readonly position: number | undefined;
}

function countKept(fates: Uint8Array): number {
  let kept = 0;
  for (let row = 0; row < fates.length; row++) if (fates[row] === 0) kept++;
  return kept;
}

/** Where a kept row is. */
export async function placeOf(dataset: BuiltDataset, { part, row }: Row): Promise<ShardPlace | undefined> {
  const { shards } = part.source;
  if (shards[0]?.months) {
    const month = Math.max(0, (await dataset.readIndex(part)).months[row]! - 1);
    const ofMonth = shards.filter(({ months }) => months![0] <= month && month <= months![1]);
    // Which of a large month's shards has the row is in no index.
    for (const shard of ofMonth) {
      if (ofMonth.length === 1 || (await findById(dataset, { part, row }, shard, "id")))
        return { shard, position: undefined };
    }
    return undefined;
  }
  const shard = shards.find(({ parts }) => parts?.includes(part.entry.key));
  if (!shard) return undefined;
  const before = new Set(shard.parts!.slice(0, shard.parts!.indexOf(part.entry.key)));
  let position = countKept((await dataset.readFates(part)).subarray(0, row));
  for (const other of dataset.parts) {
    if (other.source === part.source && before.has(other.entry.key))
      position += countKept(await dataset.readFates(other));
  }
  return { shard, position };
}

/** Those of a row's `id` and `text` that were asked for, and that its shard has. */
export type ShardRow = Partial<Record<"id" | "text", string>>;

/** Nothing, if the shard is not on this disk. */
export async function* rowsOfShard(
  dataset: BuiltDataset,
  source: SourceEntry,
  shard: ShardEntry,
  names: readonly (keyof ShardRow)[],
  from = 0,
): AsyncIterable<ShardRow> {
  const path = join(dataset.out, shard.path);
  const columns = source.columns.filter(({ name }) => names.includes(name as keyof ShardRow));
  if (columns.length > 0) await dataset.download(shard.path);
  if (columns.length === 0 || !existsSync(path)) return;
  let skip = from;
  for await (const batch of readShard(path, dataset.manifest.format, columns)) {
    for (let row = skip; row < batch.rows; row++) {
      yield Object.fromEntries(columns.map(({ name }, column) => [name, cellAt(batch, column, row)]));
    }
    skip = Math.max(0, skip - batch.rows);
  }
}

export async function readKeptRow(dataset: BuiltDataset, kept: Row, name: keyof ShardRow): Promise<string | undefined> {
  const { part } = kept;
  const place = await placeOf(dataset, kept);
  if (!place) return undefined;
  if (place.position !== undefined) {
    for await (const found of rowsOfShard(dataset, part.source, place.shard, [name], place.position))
      return found[name];
    return undefined;
  }
  return findById(dataset, kept, place.shard, name);
}

async function findById(
  dataset: BuiltDataset,
  { part, row }: Row,
  shard: ShardEntry,
  name: keyof ShardRow,
): Promise<string | undefined> {
  const hasher = await loadRowHasher();
  const { idHashes } = await dataset.readIndex(part);
  const wanted = hashAt(idHashes, row * 2);
  const suffix = await suffixOf(dataset, { part, row });
  for await (const found of rowsOfShard(dataset, part.source, shard, ["id", name])) {
    if (found.id === undefined) break;
    const ownId = found.id.slice(0, found.id.length - suffix.length);
    if (found.id.endsWith(suffix) && hasher.id(ownId) === wanted) return found[name];
  }
  return undefined;
}
