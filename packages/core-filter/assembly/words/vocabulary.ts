import { prefetch, repeated } from "../shared/memory";
import {
  BATCH_BUCKETS,
  BATCH_ENTRIES,
  BATCH_HASHES,
  BATCH_WORDS,
  BUCKET_BITS,
  BUCKETS,
  ENTRIES,
  MOST_ENTRIES,
} from "./layout";

const ENTRY_MASK: u32 = MOST_ENTRIES - 1;
export let entryCount: u32 = 0;

/** Its low bits choose the bucket, and those above the entry's go into the slot. They are never all zero. */
export function hashOf(word: v128): u32 {
  const mixed = (i64x2.extract_lane(word, 0) + i64x2.extract_lane(word, 1) * 31) * 0x9e3779b97f4a7c15;
  return rotl<u32>(u32(mixed >>> 32), BUCKET_BITS) | MOST_ENTRIES;
}

export function bucketOf(hash: u32): usize {
  return BUCKETS + ((hash & ((1 << BUCKET_BITS) - 1)) << 4);
}

function isEntry(word: v128, entry: u32): bool {
  return !v128.any_true(v128.xor(word, v128.load(ENTRIES + entry * 16)));
}

/** The slot that holds the word, or else the empty one that would. A full bucket runs over into the next. */
function findSlot(word: v128): usize {
  let slot = bucketOf(hashOf(word));
  while (load<u32>(slot) !== 0 && !isEntry(word, load<u32>(slot) & ENTRY_MASK)) {
    slot = BUCKETS + ((slot + 4 - BUCKETS) & ((16 << BUCKET_BITS) - 1));
  }
  return slot;
}

export function entryFor(word: v128): u32 {
  const slot = findSlot(word);
  if (load<u32>(slot) === 0) {
    if (++entryCount === MOST_ENTRIES) unreachable();
    v128.store(ENTRIES + entryCount * 16, word);
    store<u32>(slot, (hashOf(word) & ~ENTRY_MASK) | entryCount);
  }
  return load<u32>(slot) & ENTRY_MASK;
}

/**
 * Looks up the words of the batch, whose starts begin at `cursor`, and gives the new end of the hits. Each loop is
 * short and has no branch that depends on its loads, so that their cache misses overlap.
 */
export function findHits(cursor: usize, count: usize, next: usize): usize {
  const nothing = repeated(0);
  prefetch(BATCH_BUCKETS, count << 2, 0);
  for (let index: usize = 0; index < count; index++) {
    const bucket = load<u32>(BATCH_BUCKETS + index * 4);
    const hashes = v128.load32_splat(BATCH_HASHES + index * 4);
    const differences = i32x4.shr_u(v128.xor(v128.load(bucket), hashes), ctz(MOST_ENTRIES));
    const alike = i32x4.bitmask(i32x4.eq(differences, nothing));
    const entry = load<u32>(bucket + ((ctz(alike) & 3) << 2)) & ENTRY_MASK & -i32(alike !== 0);
    store<u32>(BATCH_ENTRIES + index * 4, ENTRIES + entry * 16);
  }
  prefetch(BATCH_ENTRIES, count << 2, 0);
  for (let index: usize = 0; index < count; index++) {
    const word = v128.load(BATCH_WORDS + index * 16);
    const guess = (load<u32>(BATCH_ENTRIES + index * 4) - ENTRIES) >> 4;
    let entry = guess & -i32(isEntry(word, guess));
    const isFull = load<u32>(load<u32>(BATCH_BUCKETS + index * 4), 12);
    if (((guess | isFull) & -i32(entry === 0)) !== 0) entry = load<u32>(findSlot(word)) & ENTRY_MASK;
    // Whether a word is a hit cannot be predicted, so it is always stored, and kept without a branch.
    store<u32>(next, load<u32>(cursor + index * 4));
    store<u32>(next, entry, 4);
    next += usize(entry !== 0) << 3;
  }
  return next;
}
