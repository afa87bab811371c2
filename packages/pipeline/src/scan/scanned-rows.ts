import type { Column } from "@pustaka/core";
import {
  type Allocate,
  parseBatch,
  type RowBatch,
  readSections,
  readSectionTable,
  selectRows,
  serializeBatch,
  sizeOfRows,
  writeSections,
} from "@pustaka/dataset";
import { bytesOf } from "@pustaka/io";

// The rows that passed the filters, waiting for dedup, in slices. Each slice is three sections: places in the index
// followed by text lengths, sort values, and the batch. A sorted source's rows are sorted, and cut into small slices of one
// month each, so that a shard reads its own months alone and can merge them with one slice of each part in memory.
// Where each language has its own shards, a slice has one language too.

/** Covers every month up to the year 9999, and is a power of two so that ranges of months halve evenly. */
export const ALL_MONTHS = 2 ** 17;
const SECTIONS_PER_SLICE = 3;
const SORTED_SLICE_BYTES = 1 << 15;

export interface Slice {
  readonly indexRows: Uint32Array;
  /** Both are empty for a source that is not sorted. */
  readonly lengths: Uint32Array;
  readonly sortValues: string[];
  readonly batch: RowBatch;
}

export interface RowOrder {
  readonly indexRows: number[];
  /** All three are empty for a source that is not sorted. */
  readonly sortValues: string[];
  readonly months: number[];
  /** Bytes of text, as the index counts them. */
  readonly lengths: number[];
  /** Positions among the source's languages. Empty unless each language has its own shards. */
  readonly languages: number[];
}

/** Names the slices of one language and month. A source that has neither leaves them out. */
export interface SliceChoice {
  readonly language?: number | undefined;
  readonly month?: number | undefined;
}

function labelOf(language = 0, month = 0): number {
  return language * ALL_MONTHS + month;
}

export function monthOf(date: string): number {
  const match = /^(\d{4})-(\d{2})/.exec(date);
  return match ? Math.max(0, Number(match[1]) * 12 + Number(match[2]) - 1) : 0;
}

export function compareSortValues(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}

function sectionsOf(numbers: number[], sortValues: string[], batch: RowBatch): Uint8Array[][] {
  return [[bytesOf(Uint32Array.from(numbers))], [Buffer.from(JSON.stringify(sortValues))], serializeBatch(batch)];
}

function sortedSlices({ sortValues }: RowOrder, labels: readonly number[], batch: RowBatch): number[][] {
  const sorted = [...labels.keys()].sort(
    (left, right) => labels[left]! - labels[right]! || compareSortValues(sortValues[left]!, sortValues[right]!),
  );
  const slices: number[][] = [];
  let bytes = 0;
  for (const row of sorted) {
    if (bytes >= SORTED_SLICE_BYTES || labels[row] !== labels[slices.at(-1)?.[0] ?? -1]) {
      slices.push([]);
      bytes = 0;
    }
    slices.at(-1)!.push(row);
    bytes += sizeOfRows(batch, row, row + 1) + sortValues[row]!.length;
  }
  return slices;
}

function languageSlices(languages: readonly number[]): number[][] {
  const slices = new Map<number, number[]>();
  for (const [row, language] of languages.entries()) if (!slices.get(language)?.push(row)) slices.set(language, [row]);
  return [...slices.values()];
}

export function writeScannedRows(path: string, order: RowOrder, batch: RowBatch): Promise<number> {
  const { indexRows, sortValues, months, lengths, languages } = order;
  const isSorted = months.length > 0;
  if (!isSorted && languages.length === 0) return writeSections(path, [0], sectionsOf(indexRows, [], batch));
  const labels = indexRows.map((_, row) => labelOf(languages[row], months[row]));
  const slices = isSorted ? sortedSlices(order, labels, batch) : languageSlices(languages);
  const sections = slices.flatMap((rows) => {
    const sorted = isSorted ? rows : [];
    return sectionsOf(
      [...rows.map((row) => indexRows[row]!), ...sorted.map((row) => lengths[row]!)],
      sorted.map((row) => sortValues[row]!),
      selectRows(batch, rows),
    );
  });
  return writeSections(
    path,
    slices.map(([row]) => labels[row!]),
    sections,
  );
}

/** The chosen slices, in order; a source that is not sorted has one. No file is open between two of them. */
export async function* readSlices(
  path: string,
  columns: readonly Column[],
  { language, month }: SliceChoice = {},
  allocate?: Allocate,
): AsyncGenerator<Slice> {
  const table = await readSectionTable<number[]>(path);
  const label = labelOf(language, month);
  for (let slice = table.meta.indexOf(label); table.meta[slice] === label; slice++) {
    const first = slice * SECTIONS_PER_SLICE;
    const [numberBytes, valueBytes, batchBytes] = await readSections(path, table, first, SECTIONS_PER_SLICE, allocate);
    const numbers = new Uint32Array(new Uint8Array(numberBytes!).buffer);
    const batch = parseBatch(batchBytes!, columns);
    yield {
      indexRows: numbers.subarray(0, batch.rows),
      lengths: numbers.subarray(batch.rows),
      sortValues: JSON.parse(valueBytes!.toString()) as string[],
      batch,
    };
  }
}
