import { existsSync } from "node:fs";
import { codeOf, messageOf, PustakaError } from "@pustaka/core";
import type { WorkFolder } from "@pustaka/dataset";
import {
  createDiskQuota,
  type DiskQuota,
  findBegunDownloads,
  freeBytes,
  type Input,
  isDownloaded,
  measureRoom,
  usedBytes,
} from "@pustaka/io";
import { type PlannedSource, partsOf } from "./plan/plan.js";
import type { Segment } from "./plan/segments.js";
import { inputOptionsOf, type Run } from "./run.js";
import { formatSize, sumOf } from "./sizes.js";

/** Of the free space, without a limit of the user's. The rest is for whatever else uses the disk. */
const DEFAULT_SHARE = 0.9;
/** Of the room, for the work that a wave plans. The rest is for the manifest, and for estimates that are too low. */
const PLANNED_SHARE = 0.9;
/** Typical of prose. Only the planning of waves rests on these; the quota counts the bytes that are really written. */
const DECODED_PER_PACKED_BYTE = 3.5;
const OUTPUT_PER_DECODED_BYTE = 0.25;

export function quotaFor(out: string, work: WorkFolder, maxBytes: number | undefined): DiskQuota {
  const spareBytes = maxBytes === undefined ? freeBytes(work.root) * (1 - DEFAULT_SHARE) : 0;
  return createDiskQuota({ folders: [work.root, out], maxBytes, spareBytes });
}

export function expectedYieldOf({ reading }: PlannedSource): number {
  return reading?.setup.entry.expectedYield ?? reading?.setup.adapter.expectedYield ?? 1;
}

export function expectedTextBytes(source: PlannedSource, inputs: readonly Input[]): number {
  const packed = /\.(gz|tgz|zst|zstd|xz|parquet)$/i;
  const decoded = sumOf(inputs, ({ name, size }) => size * (packed.test(name) ? DECODED_PER_PACKED_BYTE : 1));
  return decoded * expectedYieldOf(source);
}

/** One figure for each segment. */
export async function bytesToDownload(run: Run, segments: readonly Segment[]): Promise<number[]> {
  if (run.options.limit !== undefined || segments.length === 0) return segments.map(() => 0);
  const options = inputOptionsOf(run);
  const hasBegun = await findBegunDownloads(options);
  const downloaded = new Set<Input>();
  for (const input of segments.flatMap(({ inputs }) => inputs.filter(hasBegun))) {
    if (await isDownloaded(input, options)) downloaded.add(input);
  }
  return segments.map(({ inputs }) =>
    sumOf(inputs, (input) => (input.remote && !downloaded.has(input) ? input.size : 0)),
  );
}

/** What more work may take, once room is set aside for deduplicating and writing the rows that are already staged. */
export function roomForWave(run: Run, sources: readonly PlannedSource[]): number {
  const waiting = sources.flatMap((source) =>
    partsOf(source).filter(({ entry }) => existsSync(run.work.part({ source: source.name, key: entry.key }, "rows"))),
  );
  // OUT may be on a smaller disk of its own, which an upload empties after each wave.
  const inOut = run.options.mirror ? freeBytes(run.out.root) : Number.POSITIVE_INFINITY;
  return Math.min(measureRoom(run.quota), inOut) * PLANNED_SHARE - sumOf(waiting, (part) => (part.diskBytes ?? 0) / 2);
}

export function isOutOfDisk(error: unknown): boolean {
  return ["disk_limit", "ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error) ?? "");
}

function tooLittleDisk({ folders, maxBytes }: DiskQuota, need: string, folder = folders[0]!): PustakaError {
  const byLimit = maxBytes !== undefined && maxBytes - sumOf(folders, usedBytes) <= freeBytes(folder);
  const place = byLimit ? `--max-disk ${formatSize(maxBytes)}` : `The disk of ${folder}`;
  const remedy = byLimit ? "Raise the limit" : "Free some space or move --out and --work";
  return new PustakaError(`${place} is too small for ${need}.`, {
    hint: `${remedy}, and run the same command again. A smaller shardSize and partSize in the recipe need less, unless the source has a key or a sort order, and \`publish\` frees what it has uploaded.`,
  });
}

/** For a run that is out of disk although it has freed all that it can. */
export function explainFullDisk(error: unknown, quota: DiskQuota): PustakaError {
  if (codeOf(error) === "disk_limit") return tooLittleDisk(quota, "the next step, even with all other work freed");
  return new PustakaError(`The disk is full, or allows no more: the build stopped (${messageOf(error)}).`, {
    hint: "Free some space and run the same command again. Finished shards are kept.",
    cause: error,
  });
}

/** Says what will be downloaded, and stops a run that cannot fit before it starts. */
export async function checkDisk(run: Run, sources: readonly PlannedSource[]): Promise<void> {
  const { options, quota, work, out } = run;
  if (options.limit !== undefined) return;
  const unread: Segment[] = [];
  let output = 0;
  for (const source of sources) {
    for (const segment of source.segments.filter(({ complete }) => !complete)) {
      unread.push(segment);
      output += expectedTextBytes(source, segment.inputs) * OUTPUT_PER_DECODED_BYTE;
    }
  }
  const downloads = await bytesToDownload(run, unread);
  const total = sumOf(downloads, (bytes) => bytes);
  const isEstimate = unread.some(({ inputs }) => inputs.some((input) => input.sizeEstimated));
  if (total > 0) run.reporter.note(`Will download ${isEstimate ? "up to about " : ""}${formatSize(total)}.`);

  // What earlier runs left does not count, since a run that was allowed to start must be allowed to go on.
  const requireRoom = (need: number, folder: string, what: string): void => {
    const free = freeBytes(folder);
    if (need <= Math.min(free, quota.maxBytes ?? free)) return;
    const held = usedBytes(work.root) - usedBytes(work.crawl("")) + usedBytes(out.root);
    const room = Math.min(free + held, quota.maxBytes ?? free + held);
    if (need > room)
      throw tooLittleDisk(quota, `${what} ${formatSize(need)}: ${folder} can have ${formatSize(room)}`, folder);
  };
  const largest = downloads.reduce((most, bytes) => Math.max(most, bytes), 0);
  requireRoom(largest, work.root, "the largest download,");
  if (!options.mirror) requireRoom(output, out.root, "a dataset of about");
}
