// Splits a text into words, looks each up in a fixed vocabulary, and counts the signs of disguised writing.
import { alignToCacheLine, growTo, PADDING, repeated } from "./shared/memory";

const SLOT_BITS = 18;
export const MOST_ENTRIES: u32 = 1 << 17;
/** Set in a slot that a later entry wanted too. */
const CROWDED: u32 = 1 << 31;
/** The same bit as in src/refined/word-scanner.ts. */
const STANDS_ALONE: u32 = 1 << 24;
/** Fewer single letters in a row are initials. */
const FEWEST_SPACED = 4;

/** Sixteen bytes 0xff and sixteen 0: a load from the right place keeps just the first bytes of a vector. */
const KEEP: usize = alignToCacheLine(__heap_base);
/** Eight word endings of four bytes each, written by the caller. */
export const ENDINGS: usize = KEEP + 32;
/** Four i32: words, words that start with a small letter, oddities, and the address of the hits. */
export const RESULTS: usize = ENDINGS + 32;
/** What `foldCharacter` gave for each character of two or three bytes, or 0 if it has not been asked. */
const FOLDS: usize = RESULTS + 64;
/** The first 16 bytes of each entry's word, in small letters and padded with zeros. Entry 0 is unused. */
const ENTRIES: usize = FOLDS + (4 << 16);
/** A bit for each slot that is taken. It stays in the cache, and spares most rare words a look at their slot. */
const TAKEN: usize = ENTRIES + MOST_ENTRIES * 16;
const SLOTS: usize = TAKEN + (1 << (SLOT_BITS - 3));
export const TEXT: usize = SLOTS + (4 << SLOT_BITS) + 64;

/** The character's bytes in small letters, or zeros if it is no part of a word. Flags stand above them. */
declare function foldCharacter(codePoint: u32): u32;

/** The text in small letters, with zeros between its words. */
let folded: usize = 0;
/** A bit for each byte, set on both sides of a character that is a word by itself. */
let cuts: usize = 0;
/** Where each word starts, and then pairs of place and entry. A word takes two bytes of text or more. */
let starts: usize = 0;
let hits: usize = 0;
let oddities = 0;
export let entryCount: u32 = 0;

export function reserve(capacity: usize): void {
  folded = alignToCacheLine(TEXT + capacity + PADDING);
  cuts = alignToCacheLine(folded + capacity + PADDING);
  starts = alignToCacheLine(cuts + (capacity >> 3) + PADDING);
  hits = alignToCacheLine(starts + 2 * capacity + PADDING);
  growTo(hits + 4 * capacity + PADDING);
  memory.fill(KEEP, 0xff, 16);
  store<u32>(RESULTS, hits, 12);
}

function slotOf(word: v128): usize {
  const mixed = (i64x2.extract_lane(word, 0) + i64x2.extract_lane(word, 1) * 31) * 0x9e3779b97f4a7c15;
  return usize(mixed >>> (64 - SLOT_BITS));
}

function setBit(bits: usize, position: usize): void {
  store<u8>(bits + (position >> 3), u32(load<u8>(bits + (position >> 3))) | (1 << (position & 7)));
}

function addEntry(word: v128): u32 {
  if (++entryCount === MOST_ENTRIES) unreachable();
  v128.store(ENTRIES + entryCount * 16, word);
  let slot = slotOf(word);
  for (; load<u32>(SLOTS + slot * 4) !== 0; slot = nextSlot(slot)) {
    store<u32>(SLOTS + slot * 4, load<u32>(SLOTS + slot * 4) | CROWDED);
  }
  store<u32>(SLOTS + slot * 4, entryCount);
  setBit(TAKEN, slot);
  return entryCount;
}

function nextSlot(slot: usize): usize {
  return (slot + 1) & ((1 << SLOT_BITS) - 1);
}

function isEntry(word: v128, entry: u32): bool {
  return !v128.any_true(v128.xor(word, v128.load(ENTRIES + entry * 16)));
}

/** The word's entry if it has one, and otherwise another. */
function searchFrom(slot: usize, word: v128): u32 {
  let entry: u32 = load<u32>(SLOTS + slot * 4);
  while (entry >= CROWDED && !isEntry(word, entry - CROWDED)) {
    slot = nextSlot(slot);
    entry = load<u32>(SLOTS + slot * 4);
  }
  return entry & (CROWDED - 1);
}

function isLetter(byte: u32): bool {
  return (byte | 0x20) - 0x61 < 26;
}

/** Mathematical, enclosed, full-width and small-capital letters, marks laid over letters, or two scripts in a word. */
function isStyled(address: usize): bool {
  const first: u32 = load<u8>(address);
  const second: u32 = load<u8>(address, 1);
  if (first === 0xf0) return second === 0x9d || (second === 0x9f && u32(load<u8>(address, 2)) - 0x84 < 3);
  if (first === 0xef) return second - 0xbc < 2 && u32(load<u8>(address, 2)) >= (second === 0xbc ? 0x90 : 0x81);
  if (first === 0xe2) return second - 0x91 < 3 || second === 0x83;
  if (first === 0xe1) return second === 0xb4;
  return first - 0xcc < 6 && (isLetter(load<u8>(address - 1)) || isLetter(load<u8>(address, 2)));
}

/** Of the character of two or three bytes with which these bytes start. */
function codePointOf(bytes: u32): u32 {
  return bytes & 0x20
    ? ((bytes & 0x0f) << 12) | ((bytes >> 2) & 0xfc0) | ((bytes >> 16) & 0x3f)
    : ((bytes & 0x1f) << 6) | ((bytes >> 8) & 0x3f);
}

/** Characters of four bytes are mostly emoji and styled letters, and are no part of a word. */
function foldWideCharacter(offset: usize): void {
  const bytes = load<u32>(TEXT + offset);
  if (isStyled(TEXT + offset)) oddities++;
  if ((bytes & 0xf0) === 0xf0) return;
  const codePoint = codePointOf(bytes);
  let fold = load<u32>(FOLDS + (codePoint << 2));
  if (fold === 0) {
    fold = foldCharacter(codePoint);
    store<u32>(FOLDS + (codePoint << 2), fold);
  }
  store<u16>(folded + offset, fold);
  if (bytes & 0x20) store<u8>(folded + offset, fold >> 16, 2);
  if ((fold & STANDS_ALONE) === 0) return;
  setBit(cuts, offset);
  setBit(cuts, offset + 3);
}

function foldText(length: usize): void {
  const caseBit = repeated(0x20);
  const a = repeated(0x61);
  const alphabet = repeated(26);
  const zero = repeated(0x30);
  const ten = repeated(10);
  let all = zero;
  for (let offset: usize = 0; offset <= length; offset += 16) {
    const bytes = v128.load(TEXT + offset);
    const small = v128.or(bytes, caseBit);
    const plain = v128.or(i8x16.lt_u(i8x16.sub(small, a), alphabet), i8x16.lt_u(i8x16.sub(bytes, zero), ten));
    v128.store(folded + offset, v128.and(small, plain));
    all = v128.or(all, bytes);
  }
  memory.fill(cuts, 0, (length >> 3) + 2);
  if (i8x16.bitmask(all) === 0) return;
  const firstLead = repeated(0xc0);
  for (let offset: usize = 0; offset < length; offset += 16) {
    let leads = i8x16.bitmask(i8x16.ge_u(v128.load(TEXT + offset), firstLead));
    for (; leads !== 0; leads &= leads - 1) foldWideCharacter(offset + ctz(leads));
  }
}

/** Fills `starts`, and gives the address after the last one. */
function splitWords(length: usize): usize {
  v128.store(TEXT + length, i8x16.splat(0));
  foldText(length);
  const nothing = repeated(0);
  let next = starts;
  let carry = 0;
  for (let offset: usize = 0; offset <= length; offset += 16) {
    const inWords = i8x16.bitmask(i8x16.ne(v128.load(folded + offset), nothing));
    let first = inWords & (~((inWords << 1) | carry) | load<u16>(cuts + (offset >> 3)));
    for (; first !== 0; first &= first - 1) {
      store<u32>(next, offset + ctz(first));
      next += 4;
    }
    carry = inWords >> 15;
  }
  store<u32>(next, length);
  return next;
}

/** Of the word whose start is stored at `cursor`, up to 16. */
function sizeOf(cursor: usize, bytes: v128, nothing: v128): u32 {
  const toNext = load<u32>(cursor, 4) - load<u32>(cursor);
  return min<u32>(toNext, ctz(i8x16.bitmask(i8x16.eq(bytes, nothing)) | 0x10000));
}

/** A character that is a word by itself has none. */
function lettersOf(word: v128): u32 {
  const first: u32 = i32x4.extract_lane(word, 0);
  if ((first & 0xf0) === 0xe0 && load<u32>(FOLDS + (codePointOf(first) << 2)) & STANDS_ALONE) return 0;
  const follows = i8x16.eq(v128.and(word, i8x16.splat(i8(0xc0))), i8x16.splat(i8(0x80)));
  return popcnt(i8x16.bitmask(v128.andnot(i8x16.ne(word, i8x16.splat(0)), follows)));
}

/** As `scan`, but each word that has no entry gets one, and a hit has the word's letters in place of its start. */
export function enter(length: usize): i32 {
  const lastStart = splitWords(length);
  for (let cursor = starts; cursor < lastStart; cursor += 4) {
    const start = load<u32>(cursor);
    const bytes = v128.load(folded + start);
    const word = v128.and(bytes, v128.load(KEEP + 16 - sizeOf(cursor, bytes, i8x16.splat(0))));
    const entry = searchFrom(slotOf(word), word);
    const hit = hits + 2 * (cursor - starts);
    store<u32>(hit, lettersOf(word));
    store<u32>(hit, isEntry(word, entry) ? entry : addEntry(word), 4);
  }
  return i32(lastStart - starts) >> 2;
}

function isDigit(byte: u32): bool {
  return byte - 0x30 < 10;
}

function isListed(ending: u32, firstEndings: v128, lastEndings: v128): bool {
  const endings = i32x4.splat(ending);
  return v128.any_true(v128.or(i32x4.eq(endings, firstEndings), i32x4.eq(endings, lastEndings)));
}

/** A digit among the letters, or a number after a listed ending, a doubled digit or three digits. Not covid19. */
function isOddlyNumbered(start: usize, size: usize): bool {
  const before = load<u8>(TEXT + start - 1);
  if (before === 0x2f || before === 0x40) return false;
  const word = folded + start;
  let letters = size;
  while (isDigit(load<u8>(word + letters - 1))) letters--;
  for (let index: usize = 1; index < letters; index++) if (isDigit(load<u8>(word + index))) return true;
  const digits = size - letters;
  if (letters < 3 || digits < 2) return false;
  if (digits === 3 || load<u8>(word + size - 1) === load<u8>(word + size - 2)) return true;
  return isListed(load<u32>(word + letters - 4), v128.load(ENDINGS), v128.load(ENDINGS, 16));
}

/** Reads `length` bytes of valid UTF-8 at TEXT, and returns the number of hits. */
export function scan(length: usize): i32 {
  oddities = 0;
  const lastStart = splitWords(length);
  const nothing = repeated(0);
  const firstEndings = v128.load(ENDINGS);
  const lastEndings = v128.load(ENDINGS, 16);
  const text = folded;
  let next = hits;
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

    // Whether a word is a hit cannot be predicted, so it is always stored, and kept without a branch.
    const slot = slotOf(word);
    const ifTaken = -((u32(load<u8>(TAKEN + (slot >> 3))) >> (slot & 7)) & 1);
    let entry = load<u32>(SLOTS + (slot & ifTaken) * 4) & ifTaken;
    if (entry >= CROWDED) entry = searchFrom(slot, word);
    store<u32>(next, start);
    store<u32>(next, entry, 4);
    next += usize(isEntry(word, entry)) << 3;
  }
  store<i32>(RESULTS, i32(lastStart - starts) >> 2);
  store<i32>(RESULTS, small, 4);
  store<i32>(RESULTS, oddities + odd, 8);
  return i32(next - hits) >> 3;
}
