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

// The rows that passed the filters, waiting for dedup, in blocks. Each block is three sections: places in the index
// followed by text lengths, sort keys, and the batch. A sorted source's rows are sorted, and cut into small blocks of one
// month each, so that a shard reads its own months alone and can merge them with one block of each part in memory.

const SECTIONS_PER_BLOCK = 3;
const SORTED_BLOCK_BYTES = 1 << 15;

export interface StagedBlock {
  readonly indexRows: Uint32Array;
  /** Both are empty for a source that is not sorted. */
  readonly lengths: Uint32Array;
  readonly sortKeys: string[];
  readonly batch: RowBatch;
}

export interface RowsToStage {
  readonly indexRows: number[];
  /** All three are empty for a source that is not sorted. */
  readonly sortKeys: string[];
  readonly months: number[];
  /** Bytes of text, as the index counts them. */
  readonly lengths: number[];
}

export function monthOf(date: string): number {
  const match = /^(\d{4})-(\d{2})/.exec(date);
  return match ? Math.max(0, Number(match[1]) * 12 + Number(match[2]) - 1) : 0;
}

export function compareSortKeys(left: string, right: string): number {
  return Number(left > right) - Number(left < right);
}

function sectionsOf(numbers: number[], sortKeys: string[], batch: RowBatch): Uint8Array[][] {
  return [[bytesOf(Uint32Array.from(numbers))], [Buffer.from(JSON.stringify(sortKeys))], serializeBatch(batch)];
}

function sortedBlocks({ sortKeys, months }: RowsToStage, batch: RowBatch): number[][] {
  const order = [...months.keys()].sort(
    (left, right) => months[left]! - months[right]! || compareSortKeys(sortKeys[left]!, sortKeys[right]!),
  );
  const blocks: number[][] = [];
  let bytes = 0;
  for (const row of order) {
    if (bytes >= SORTED_BLOCK_BYTES || months[row] !== months[blocks.at(-1)?.[0] ?? -1]) {
      blocks.push([]);
      bytes = 0;
    }
    blocks.at(-1)!.push(row);
    bytes += sizeOfRows(batch, row, row + 1) + sortKeys[row]!.length;
  }
  return blocks;
}

export function stageRows(path: string, staged: RowsToStage, batch: RowBatch): Promise<number> {
  const { indexRows, sortKeys, months, lengths } = staged;
  if (months.length === 0) return writeSections(path, [0], sectionsOf(indexRows, [], batch));
  const blocks = sortedBlocks(staged, batch);
  const sections = blocks.flatMap((rows) =>
    sectionsOf(
      [...rows.map((row) => indexRows[row]!), ...rows.map((row) => lengths[row]!)],
      rows.map((row) => sortKeys[row]!),
      selectRows(batch, rows),
    ),
  );
  return writeSections(
    path,
    blocks.map(([row]) => months[row!]),
    sections,
  );
}

/** A month's blocks, in order; a source that is not sorted has one. No file is open between two of them. */
export async function* readStagedBlocks(
  path: string,
  columns: readonly Column[],
  month = 0,
  allocate?: Allocate,
): AsyncGenerator<StagedBlock> {
  const table = await readSectionTable<number[]>(path);
  for (let block = table.meta.indexOf(month); table.meta[block] === month; block++) {
    const first = block * SECTIONS_PER_BLOCK;
    const [numberBytes, keyBytes, batchBytes] = await readSections(path, table, first, SECTIONS_PER_BLOCK, allocate);
    const numbers = new Uint32Array(new Uint8Array(numberBytes!).buffer);
    const batch = parseBatch(batchBytes!, columns);
    yield {
      indexRows: numbers.subarray(0, batch.rows),
      lengths: numbers.subarray(batch.rows),
      sortKeys: JSON.parse(keyBytes!.toString()) as string[],
      batch,
    };
  }
}
