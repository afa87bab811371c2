import { existsSync } from "node:fs";
import { fateCode } from "@pustaka/core";
import { type RowIndex, readSurvivor, rowsSharing, rowsSimilar } from "@pustaka/dedup";
import type { BuiltDataset, Part, Row } from "./built-dataset.js";

export interface SurvivingRow extends Row {
  readonly similarity?: number | undefined;
}

const DUPLICATE = fateCode("duplicate");

/** The row that stayed in place of a duplicate, as the last build noted it. */
export async function recordedSurvivor(dataset: BuiltDataset, { part, row }: Row): Promise<SurvivingRow | undefined> {
  const { dedupDirectory, lastBuild } = dataset;
  if (part.number === undefined || !existsSync(dataset.work.settlement(lastBuild!.dedupKey))) return undefined;
  const survivor = await readSurvivor(dedupDirectory!, part.number, row);
  const home = survivor && dataset.parts.find(({ number }) => number === survivor.part);
  // The work folder may be older than OUT.
  if (!home || (await dataset.readFates(home))[survivor.row] !== 0) return undefined;
  return { ...survivor, part: home };
}

/** Finds the same row again from the indexes, which takes reading them. */
export async function searchSurvivor(dataset: BuiltDataset, loser: Row): Promise<SurvivingRow | undefined> {
  const { part, row } = loser;
  const { dedup, nearThreshold } = part.source.method;
  if (dedup === "keyed") return searchByKey(dataset, loser);
  const index = await dataset.readIndex(part);
  const isExact = (await dataset.readFates(part))[row] === DUPLICATE;
  const parts: Part[] = [];
  for (const source of dataset.manifest.sources) {
    if (source.method.dedup !== "keyed") parts.push(...(await dataset.indexedParts(source)));
  }
  return firstKept(dataset, parts, (other) =>
    isExact
      ? rowsSharing("text", index, row, other).map((found) => ({ row: found }))
      : rowsSimilar(index, row, other, nearThreshold!),
  );
}

/** The last row with its id took its place, and may in turn have lost to a longer one with the same key. */
async function searchByKey(dataset: BuiltDataset, { part, row }: Row): Promise<SurvivingRow | undefined> {
  const parts = dataset.parts.filter(({ source }) => source === part.source);
  const index = await dataset.readIndex(part);
  for (const candidate of parts.toReversed()) {
    const other = await dataset.readIndex(candidate);
    const fates = await dataset.readFates(candidate);
    const last = rowsSharing("id", index, row, other).findLast((found) => [0, DUPLICATE].includes(fates[found]!));
    if (last === undefined) continue;
    if (fates[last] === 0) return { part: candidate, row: last };
    return firstKept(dataset, parts, (rival) =>
      rowsSharing("key", other, last, rival).map((found) => ({ row: found })),
    );
  }
  return undefined;
}

async function firstKept(
  dataset: BuiltDataset,
  parts: readonly Part[],
  matchesIn: (index: RowIndex) => Omit<SurvivingRow, "part">[],
): Promise<SurvivingRow | undefined> {
  for (const part of parts) {
    const matches = matchesIn(await dataset.readIndex(part));
    if (matches.length === 0) continue;
    const fates = await dataset.readFates(part);
    const kept = matches.find(({ row }) => fates[row] === 0);
    if (kept) return { ...kept, part };
  }
  return undefined;
}
