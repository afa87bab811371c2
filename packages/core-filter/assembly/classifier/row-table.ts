// Finds the row of a word, or of a bucket that pruning kept. A slot has a key and a row; open addressing.
import { isWordKey, keyOfBucket, keyOfWord } from "./messages";
import { isPruned, rowTable, rowTableSlots, wordCount } from "./model";

const SLOT_BYTES: usize = 12;

/** The slot that has the key, or the empty one where it would go. */
function slotOf(key: u64): usize {
  const end = rowTable + rowTableSlots * SLOT_BYTES;
  let slot = rowTable + usize((((key * 0x9e3779b97f4a7c15) >> 32) * u64(rowTableSlots)) >> 32) * SLOT_BYTES;
  while (load<u64>(slot) !== key && load<u64>(slot) !== 0) {
    slot += SLOT_BYTES;
    if (slot === end) slot = rowTable;
  }
  return slot;
}

function insert(key: u64, row: u32): void {
  const slot = slotOf(key);
  store<u64>(slot, key);
  store<u32>(slot, row, 8);
}

/** Each entry of the file's dictionary is a word, a zero, and nine bytes of no use here. */
export function indexWords(entries: usize): void {
  for (let row: u32 = 0; row < wordCount; row++) {
    let length: usize = 0;
    while (load<u8>(entries + length) !== 0) length++;
    insert(keyOfWord(entries, length), row);
    entries += length + 10;
  }
}

/** `pairs` lists the buckets that pruning kept, each with its place after the words' rows. */
export function indexBuckets(pairs: usize, count: usize): void {
  for (let pair = pairs; pair < pairs + (count << 3); pair += 8) {
    insert(keyOfBucket(load<u32>(pair)), wordCount + load<u32>(pair, 4));
  }
}

/** -1 if the model has no row for it. */
export function rowOfKey(key: u64): i32 {
  if (!isWordKey(key) && !isPruned) return wordCount + u32(key - keyOfBucket(0));
  const slot = slotOf(key);
  return load<u64>(slot) === 0 ? -1 : load<i32>(slot, 8);
}
