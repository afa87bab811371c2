import { alignToCacheLine, growTo, PADDING } from "../shared/memory";

/** A bucket has four slots, filled from the first. A slot holds an entry, and above it more bits of its word's hash. */
export const BUCKET_BITS = 16;
export const MOST_ENTRIES: u32 = 1 << 17;
/** Sixteen bytes 0xff and sixteen 0: a load from the right place keeps just the first bytes of a vector. */
export const KEEP: usize = alignToCacheLine(__heap_base);
/** Eight word endings of four bytes each, written by the caller. */
export const ENDINGS: usize = KEEP + 32;
/** Four i32: words, words that start with a small letter, oddities, and the address of the hits. */
export const RESULTS: usize = ENDINGS + 32;
/** What `foldCharacter` gave for each character of two or three bytes, or 0 if it has not been asked. */
export const FOLDS: usize = RESULTS + 64;
/** The first 16 bytes of each entry's word, in small letters and padded with zeros. Entry 0 is unused. */
export const ENTRIES: usize = FOLDS + (4 << 16);
export const BUCKETS: usize = ENTRIES + MOST_ENTRIES * 16;
/** Words are looked up this many at a time. Each has its bytes, its hash, and the addresses of its bucket and entry. */
export const BATCH: usize = 256;
export const BATCH_WORDS: usize = BUCKETS + (16 << BUCKET_BITS);
export const BATCH_HASHES: usize = BATCH_WORDS + BATCH * 16;
export const BATCH_BUCKETS: usize = BATCH_HASHES + BATCH * 4;
export const BATCH_ENTRIES: usize = BATCH_BUCKETS + BATCH * 4;
export const TEXT: usize = BATCH_ENTRIES + BATCH * 4 + 64;

/** The text in small letters, with zeros between its words. */
export let folded: usize = 0;
/** A bit for each byte, set on both sides of a character that is a word by itself. */
export let cuts: usize = 0;
/** Where each word starts, and then pairs of place and entry. A word takes two bytes of text or more. */
export let starts: usize = 0;
export let hits: usize = 0;

export function reserve(capacity: usize): void {
  folded = alignToCacheLine(TEXT + capacity + PADDING);
  cuts = alignToCacheLine(folded + capacity + PADDING);
  starts = alignToCacheLine(cuts + (capacity >> 3) + PADDING);
  hits = alignToCacheLine(starts + 2 * capacity + PADDING);
  growTo(hits + 4 * capacity + PADDING);
  // The ending of a short first word is read from before the text, where an earlier text may have lain.
  store<u32>(folded - 4, 0);
  memory.fill(KEEP, 0xff, 16);
  store<u32>(RESULTS, hits, 12);
}
