import { digitOf } from "../characters.js";
import { sizeOf, WHOLE } from "../script-sizes.js";

const SEPARATOR = 0;
const IGNORED = 1;
const UNKNOWN = -1;
/** A character such as ﬁ or ß, which stands for several letters. */
const LIGATURE = -2;
/** A letter of a script without spaces has its size in words stored above its code point. */
const SIZE_SHIFT = 24;
const STANDS_ALONE = 1 << SIZE_SHIFT;
/** The characters above these are too rare for a table. */
const TABLE_LENGTH = 0x20000;

/** U+0640 only stretches an Arabic word. */
const IGNORED_CHARACTER = /['’\u0640\p{M}\p{Cf}\p{DI}]/u;
/** These label choices, often without a space. */
const CIRCLED_NUMBER = /[\u2460-\u249b\u2776-\u2793]/;

const ligatures = new Map<number, number[]>();

function fold(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (IGNORED_CHARACTER.test(character)) return IGNORED;
  if (!/[\p{L}\p{N}]/u.test(character) || CIRCLED_NUMBER.test(character)) return SEPARATOR;
  if (/\p{Nd}/u.test(character)) return 0x30 + digitOf(character);
  // Hangul would decompose to its consonants and vowels.
  const plain = /\p{Script=Hangul}/u.test(character) ? character : character.normalize("NFKD");
  // Through upper case, so that Turkish ı and İ both meet i.
  const letters =
    plain
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? [];
  const folded = letters.map((letter) => letter.codePointAt(0)! | (sizeOf(letter).words << SIZE_SHIFT));
  if (folded.length < 2 || folded.some((letter) => letter >= STANDS_ALONE)) return folded[0] ?? IGNORED;
  ligatures.set(codePoint, folded);
  return LIGATURE;
}

/** A text as terms: the words of scripts with spaces, and the single letters of the others. */
export interface Terms {
  /** A hash is odd if its term holds a letter, and even for a number. */
  readonly hashes: Int32Array;
  /** The size of all the terms before each one, and then of the whole text. A word has the size `WHOLE`. */
  readonly offsets: Int32Array;
}

/** Reads a text without regard to case, accents, punctuation, spacing or invisible characters. */
export class TermReader {
  readonly #folded = new Int32Array(TABLE_LENGTH).fill(UNKNOWN);
  #hashes = new Int32Array(1024);
  #offsets = new Int32Array(1025);

  /** The views are valid until the next call. */
  read(bytes: Uint8Array): Terms {
    if (this.#hashes.length < bytes.length) {
      this.#hashes = new Int32Array(2 * bytes.length);
      this.#offsets = new Int32Array(2 * bytes.length + 1);
    }
    const hashes = this.#hashes;
    const offsets = this.#offsets;
    const table = this.#folded;
    let count = 0;
    let size = 0;
    let hash = 0;
    let highest = 0;
    for (let index = 0; index <= bytes.length; ) {
      let codePoint = index < bytes.length ? bytes[index]! : 0x20;
      index++;
      if (codePoint >= 0xc0) {
        const trailing = codePoint >= 0xf0 ? 3 : codePoint >= 0xe0 ? 2 : 1;
        codePoint &= 0x3f >> trailing;
        for (let left = trailing; left > 0; left--) codePoint = (codePoint << 6) | (bytes[index++]! & 0x3f);
        index = Math.min(index, bytes.length);
      }
      let folded = codePoint < TABLE_LENGTH ? table[codePoint]! : fold(Math.min(codePoint, 0x10ffff));
      if (folded < 0) {
        if (folded === UNKNOWN) folded = table[codePoint] = fold(codePoint);
        if (folded === LIGATURE) {
          for (const letter of ligatures.get(codePoint)!) {
            hash = Math.imul(hash ^ letter, 0x01000193);
            highest |= letter;
          }
          continue;
        }
      }
      if (folded === IGNORED) continue;
      if (folded !== SEPARATOR && folded < STANDS_ALONE) {
        hash = Math.imul(hash ^ folded, 0x01000193);
        highest |= folded;
        continue;
      }
      if (highest !== 0) {
        hashes[count++] = (hash << 1) | (highest > 0x3f ? 1 : 0);
        offsets[count] = size += WHOLE;
      }
      if (folded !== SEPARATOR) {
        hashes[count++] = (folded << 1) | 1;
        offsets[count] = size += folded >> SIZE_SHIFT;
      }
      hash = highest = 0;
    }
    return { hashes: hashes.subarray(0, count), offsets: offsets.subarray(0, count + 1) };
  }
}

/** The end of the shortest run from `start` that has this size. It is past the last term if the text ends first. */
export function endOfRun({ offsets }: Terms, start: number, size: number): number {
  let end = start;
  while (end < offsets.length && offsets[end]! - offsets[start]! < size) end++;
  return end;
}
