import { bytesOf } from "@pustaka/io";
import type { RowIndex } from "./row-index.js";

const wide = new BigUint64Array(1);
const halves = new Uint32Array(wide.buffer);

/** A 64-bit hash as two words, the low one first. They are valid until the next call. */
export function wordsOfHash(hash: bigint): Uint32Array {
  wide[0] = hash;
  return halves;
}

export function hashAt(words: Uint32Array, at: number): bigint {
  return (BigInt(words[at + 1]!) << 32n) | BigInt(words[at]!);
}

export function wordsOfHex(hex: string): Uint32Array {
  const words = new Uint32Array(hex.length / 8);
  bytesOf(words).set(Buffer.from(hex, "hex"));
  return words;
}

const text = new Uint32Array(3);

/** A row's text hash and length, as three words that are valid until the next call. */
export function textOf(index: RowIndex, row: number): Uint32Array {
  text[0] = index.textHashes[row * 2]!;
  text[1] = index.textHashes[row * 2 + 1]!;
  text[2] = index.lengths[row]!;
  return text;
}
