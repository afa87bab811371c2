// The sums of the words that were seen last. A word has a set of four places, described by one line of the processor's
// cache: their four keys, the blocks in which they were last used, and their entries. An entry is a sum
// and its number of rows.
import { alignToCacheLine } from "../shared/memory";
import { sumBytes } from "./design";
import { WORD_COUNTS, WORD_SETS, WORD_SUMS } from "./layout";

const SET_BYTES: usize = 64;
const LAST_USES: usize = 32;
const ENTRIES: usize = 48;

export enum Place {
  Found,
  Taken,
  /** All four are in use by this block. */
  None,
}

let sets: usize = 0;
let setCount: usize = 0;
let counts: usize = 0;
let sums: usize = 0;
/** Entries are numbered from 1 as places are first used, so the commonest words lie together on few pages. */
let entries: u32 = 0;
let block: u32 = 0;

/** Lays the cache out in this much memory. */
export function placeCache(start: usize, bytes: usize): void {
  setCount = bytes / (SET_BYTES + 4 * (sumBytes + 4)) - 1;
  sets = start;
  counts = sets + setCount * SET_BYTES;
  sums = alignToCacheLine(counts + (setCount + 1) * 16);
}

export function emptyCache(): void {
  memory.fill(sets, 0, setCount * SET_BYTES);
  entries = 0;
}

export function startBlock(): void {
  block++;
}

export function setOf(key: u64): usize {
  return sets + usize((u64(u32(key)) * u64(setCount)) >> 32) * SET_BYTES;
}

/** Points the item at the word's place, which it takes from the word that was used longest ago if it must. */
export function findPlace(item: usize, key: u64): Place {
  const set = load<u32>(item, WORD_SETS);
  const wanted = i64x2.splat(key);
  const matches =
    i64x2.bitmask(i64x2.eq(v128.load(set), wanted)) | (i64x2.bitmask(i64x2.eq(v128.load(set, 16), wanted)) << 2);
  let place = usize(ctz(matches));
  if (matches === 0) {
    let oldest: u32 = 0;
    for (let other: usize = 0; other < 4; other++) {
      const age = block - load<u32>(set + (other << 2), LAST_USES);
      place = select(other, place, age > oldest);
      oldest = max(age, oldest);
    }
    if (oldest === 0) return Place.None;
    store<u64>(set + (place << 3), key);
    if (load<u32>(set + (place << 2), ENTRIES) === 0) store<u32>(set + (place << 2), ++entries, ENTRIES);
  }
  store<u32>(set + (place << 2), block, LAST_USES);
  const entry = load<u32>(set + (place << 2), ENTRIES);
  store<u32>(item, counts + (entry << 2), WORD_COUNTS);
  store<u32>(item, sums + entry * sumBytes, WORD_SUMS);
  return matches === 0 ? Place.Taken : Place.Found;
}
