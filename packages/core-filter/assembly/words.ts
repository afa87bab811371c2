// Splits a text into words, looks each up in a vocabulary, and counts the signs of disguised writing.
import { repeated } from "./shared/memory";
import {
  BATCH,
  BATCH_BUCKETS,
  BATCH_HASHES,
  BATCH_WORDS,
  ENDINGS,
  folded,
  hits,
  KEEP,
  RESULTS,
  starts,
  TEXT,
} from "./words/layout";
import { isLetter, isListed, isOddlyNumbered } from "./words/oddities";
import { lettersOf, sizeOf, splitWords, styled } from "./words/split";
import { bucketOf, entryFor, findHits, hashOf } from "./words/vocabulary";

export { ENDINGS, MOST_ENTRIES, RESULTS, reserve, TEXT } from "./words/layout";
export { entryCount } from "./words/vocabulary";

/** Fewer single letters in a row are initials. */
const FEWEST_SPACED = 4;

/** As `scan`, but each word that has no entry gets one, and a hit has the word's letters in place of its start. */
export function enter(length: usize): i32 {
  const lastStart = splitWords(length);
  for (let cursor = starts; cursor < lastStart; cursor += 4) {
    const start = load<u32>(cursor);
    const bytes = v128.load(folded + start);
    const word = v128.and(bytes, v128.load(KEEP + 16 - sizeOf(cursor, bytes, i8x16.splat(0))));
    const hit = hits + 2 * (cursor - starts);
    store<u32>(hit, lettersOf(word));
    store<u32>(hit, entryFor(word), 4);
  }
  return i32(lastStart - starts) >> 2;
}

/** Reads `length` bytes of valid UTF-8 at TEXT, and returns the number of hits. */
export function scan(length: usize): i32 {
  const lastStart = splitWords(length);
  const nothing = repeated(0);
  const firstEndings = v128.load(ENDINGS);
  const lastEndings = v128.load(ENDINGS, 16);
  const text = folded;
  let next = hits;
  let waiting: usize = 0;
  let small = 0;
  let odd = 0;
  let singles = 0;
  for (let cursor = starts; cursor < lastStart; cursor += 4) {
    const start = load<u32>(cursor);
    const bytes = v128.load(text + start);
    const size = sizeOf(cursor, bytes, nothing);
    const word = v128.and(bytes, v128.load(KEEP + 16 - size));
    const first: u32 = load<u8>(TEXT + start);
    small += i32(first >= 0x61);

    const ending = load<u32>(text + start + size - 4);
    // ASCII letters have the bit 0x40, and digits do not.
    const mayHoldDigit = i32((~ending & 0x40404040) !== 0) & i32(size >= 4) & i32(isLetter(first));
    if (mayHoldDigit !== 0) odd += i32(isOddlyNumbered(start, size));
    odd += i32(isListed(ending, firstEndings, lastEndings));
    singles = (singles + (i32(singles > 0) | i32(first >= 0x41))) & -i32(size === 1);
    odd += i32(singles === FEWEST_SPACED);

    const hash = hashOf(word);
    v128.store(BATCH_WORDS + waiting * 16, word);
    store<u32>(BATCH_HASHES + waiting * 4, hash);
    store<u32>(BATCH_BUCKETS + waiting * 4, bucketOf(hash));
    if (++waiting < BATCH) continue;
    next = findHits(cursor + 4 - 4 * BATCH, BATCH, next);
    waiting = 0;
  }
  next = findHits(lastStart - 4 * waiting, waiting, next);
  store<i32>(RESULTS, i32(lastStart - starts) >> 2);
  store<i32>(RESULTS, small, 4);
  store<i32>(RESULTS, styled + odd, 8);
  return i32(next - hits) >> 3;
}
