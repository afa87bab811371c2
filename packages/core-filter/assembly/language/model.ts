import { alignToCacheLine, growTo, PADDING } from "../shared/memory";
import { BUCKET_BITS, BUCKET_ROWS, BUCKETS, MODEL, ROW_BYTES, WORD_FILTER, WORD_FILTER_BITS } from "./layout";

let top = MODEL;
let wordRows: usize = 0;
let wordCount: u32 = 0;
/** Open addressing. A slot holds the address of a dictionary word, and that of its row. */
let wordTable: usize = 0;
let wordBits: u64 = 0;

export function allocate(bytes: usize): usize {
  const address = top;
  top = alignToCacheLine(top + bytes + PADDING);
  growTo(top);
  return address;
}

/** The rows of the dictionary's words come first, and then those of the buckets, in bucket order. */
export function setRows(rows: usize, words: u32): void {
  wordRows = rows;
  wordCount = words;
}

export function rowOfBucket(bucket: u32): usize {
  const earlier = load<u64>((bucket >> 6) << 3, BUCKET_BITS) & ((u64(1) << u64(bucket)) - 1);
  return load<u32>((bucket >> 6) << 2, BUCKET_ROWS) + usize(popcnt(earlier)) * ROW_BYTES;
}

/** `pairs` lists the buckets that pruning kept, each with its place in the file. */
export function indexBuckets(pairs: usize, count: i32): void {
  for (let index = 0; index < count; index++) setBit(BUCKET_BITS, load<u32>(pairs + (index << 3)));
  let row = wordRows + wordCount * ROW_BYTES;
  for (let group: u32 = 0; group < BUCKETS / 64; group++) {
    store<u32>(group << 2, row, BUCKET_ROWS);
    row += usize(popcnt(load<u64>(group << 3, BUCKET_BITS))) * ROW_BYTES;
  }
}

/** A quantised row is eight codes, each for one of 256 pairs of floats, and perhaps a code for its norm. */
function decodeRow(to: usize, index: u32, codes: usize, centroids: usize, normCodes: usize, norms: usize): void {
  const norm = f32x4.splat(normCodes === 0 ? 1 : load<f32>(norms + (u32(load<u8>(normCodes + index)) << 2)));
  for (let part: u32 = 0; part < 8; part += 2) {
    const code = codes + (index << 3) + part;
    const first = v128.load64_zero(centroids + (((part << 8) + load<u8>(code)) << 3));
    const both = v128.load64_lane(centroids + ((((part + 1) << 8) + load<u8>(code, 1)) << 3), first, 1);
    v128.store(to + (part << 3), f32x4.mul(both, norm));
  }
}

export function decodeRows(
  pairs: usize,
  count: i32,
  codes: usize,
  centroids: usize,
  normCodes: usize,
  norms: usize,
): void {
  for (let index: u32 = 0; index < wordCount; index++) {
    decodeRow(wordRows + index * ROW_BYTES, index, codes, centroids, normCodes, norms);
  }
  for (let index = 0; index < count; index++) {
    const pair = pairs + (index << 3);
    decodeRow(rowOfBucket(load<u32>(pair)), wordCount + load<u32>(pair, 4), codes, centroids, normCodes, norms);
  }
}

function setBit(bits: usize, index: u32): void {
  store<u8>(bits + (index >> 3), (u32(1) << (index & 7)) | load<u8>(bits + (index >> 3)));
}

function hashWord(word: usize, length: usize): u64 {
  const head = load<u64>(word) << (u64(8 - min<usize>(length, 8)) << 3);
  return (head ^ (head >> 32) ^ u64(length)) * 0x9e3779b97f4a7c15;
}

function nextSlot(slot: usize): usize {
  return (slot + 1) & ((1 << usize(wordBits)) - 1);
}

/** Each entry of the file's dictionary is a word, a zero, and nine bytes of no use here. */
export function indexWords(entries: usize): void {
  wordBits = 33 - clz(wordCount);
  wordTable = allocate(8 << usize(wordBits));
  for (let index: u32 = 0; index < wordCount; index++) {
    let length: usize = 0;
    while (load<u8>(entries + length) !== 0) length++;
    const hash = hashWord(entries, length);
    setBit(WORD_FILTER, u32(hash >> (64 - WORD_FILTER_BITS)));
    let slot = usize(hash >> (64 - wordBits));
    while (load<u32>(wordTable + (slot << 3)) !== 0) slot = nextSlot(slot);
    store<u32>(wordTable + (slot << 3), entries);
    store<u32>(wordTable + (slot << 3), wordRows + index * ROW_BYTES, 4);
    entries += length + 10;
  }
}

/** The address of a dictionary word's own row, or 0. */
export function rowOfWord(word: usize, length: usize): usize {
  const hash = inline.always(hashWord(word, length));
  const bit = u32(hash >> (64 - WORD_FILTER_BITS));
  return (u32(load<u8>(bit >> 3, WORD_FILTER)) >> (bit & 7)) & 1 ? findWord(word, length, hash) : 0;
}

function findWord(word: usize, length: usize, hash: u64): usize {
  let slot = usize(hash >> (64 - wordBits));
  while (true) {
    const entry = load<u32>(wordTable + (slot << 3));
    if (entry === 0) return 0;
    let same: usize = 0;
    while (same < length && load<u8>(entry + same) === load<u8>(word + same)) same++;
    if (same === length && load<u8>(entry + same) === 0) return load<u32>(wordTable + (slot << 3), 4);
    slot = nextSlot(slot);
  }
}
