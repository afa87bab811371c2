import { Bits, WordList } from "./arrays.js";
import { type Blocks, NAME_WORDS, NO_BLOCKS, unpackBlocks } from "./blocks.js";
import { KEPT } from "./outcome.js";
import { RecordLookup } from "./records.js";
import { readIndex } from "./row-index.js";

/** An index, or an index with its fates: then only the rows that were kept count. */
export type OldIndex = Uint8Array | { index: Uint8Array; fates: Uint8Array };

/** How many rows of the old indexes have an id that is neither blocked nor in a new one. It holds 8 bytes an old row. */
export async function countMissingIds(
  before: AsyncIterable<OldIndex> | Iterable<OldIndex>,
  after: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  blocks: Blocks = NO_BLOCKS,
): Promise<number> {
  const blocked = new RecordLookup(unpackBlocks(blocks).names, NAME_WORDS, 2);
  const list = new WordList();
  for await (const old of before) {
    const { index, fates } = old instanceof Uint8Array ? { index: old, fates: undefined } : old;
    const { rows, idHashes } = readIndex(index);
    for (let row = 0; row < rows; row++) {
      if (blocked.has(idHashes, row * 2) || (fates !== undefined && fates[row] !== KEPT)) continue;
      list.push(idHashes[row * 2]!);
      list.push(idHashes[row * 2 + 1]!);
    }
  }
  const ids = list.view();
  const count = ids.length / 2;
  new BigUint64Array(ids.buffer, 0, count).sort();

  const found = new Bits(count);
  let missing = count;
  for await (const bytes of after) {
    const { rows, idHashes } = readIndex(bytes);
    for (let row = 0; row < rows; row++) {
      const low = idHashes[row * 2]!;
      const high = idHashes[row * 2 + 1]!;
      for (let at = firstNotBelow(ids, low, high); ids[at * 2] === low && ids[at * 2 + 1] === high; at++) {
        if (found.has(at)) break;
        found.add(at);
        missing--;
      }
    }
  }
  return missing;
}

function firstNotBelow(ids: Uint32Array, low: number, high: number): number {
  let start = 0;
  for (let end = ids.length / 2; start < end; ) {
    const middle = (start + end) >>> 1;
    const middleHigh = ids[middle * 2 + 1]!;
    if (middleHigh < high || (middleHigh === high && ids[middle * 2]! < low)) start = middle + 1;
    else end = middle;
  }
  return start;
}
