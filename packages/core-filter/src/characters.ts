import { sizeOf } from "./script-sizes.js";

/** The kinds of character that the rules know. Each pattern is tried on one character. */
export const CHARACTER_KINDS = {
  // Hangul fillers are letters that show nothing.
  letter: /(?!\p{DI})\p{L}/u,
  uppercase: /[\p{Lu}\p{Lt}]/u,
  /** Marks count, or the vowel signs of Devanagari and Thai would be symbols. */
  inWord: /(?!\p{DI})[\p{L}\p{M}\p{N}]/u,
  /** Tibetan and Ethiopic put a sign between syllables or words, which is no more a symbol than a space is. */
  symbol: /[^\p{L}\p{M}\p{N}\s\p{DI}\p{Cc}\u2800\u0f0b\u1361]/u,
  /** Those that normalising leaves in the text. */
  space: /[\t\n\p{Zs}]/u,
  invisible: /[\p{DI}\p{Cc}\u2800]/u,
} as const;

/** What a counter is written with. The Chinese numerals are letters. */
export const NUMERAL = /[\p{N}零一二三四五六七八九十百千]/u;

/** Unicode has each script's digits in rows of ten, from zero. */
export function digitOf(character: string): number {
  const codePoint = character.codePointAt(0)!;
  let zero = codePoint;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return /\p{Nd}/u.test(character) ? (codePoint - zero) % 10 : Number.NaN;
}

/** What normalising removes or replaces, and what NFC may join to the character before it. */
const UNSETTLED = /(?![\t\n\p{VS}])[\p{Cc}\p{Zl}\p{Zp}\ufeff\p{M}\u1161-\u11c2\u{16d67}\u{16d68}]/u;

/** Whether a text that holds this character has to go through `normalize`. */
export function isSuspect(character: string): boolean {
  return UNSETTLED.test(character) || character.normalize("NFC") !== character;
}

/** One code point for all cases of a letter. The four Turkish I's become one, since text does not say its language. */
export function foldCase(character: string): number {
  const upper = character.toUpperCase();
  return ([...upper].length === 1 ? upper : character).toLowerCase().codePointAt(0)!;
}

/** The entry of a character in the table of assembly/text/characters.ts. */
export function describeCharacter(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  const { letter, uppercase, inWord, symbol, space, invisible } = CHARACTER_KINDS;
  const traits = [
    ...[letter, uppercase, inWord, symbol, space, invisible].map((kind) => kind.test(character)),
    isSuspect(character),
    sizeOf(character).words > 0,
  ];
  return traits.reduce((entry, holds, bit) => entry | (Number(holds) << bit), foldCase(character) << traits.length);
}

/** The entry of a character in the table of assembly/text/sizes.ts. */
export function describeSize(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  const { characters, words } = sizeOf(character);
  return characters | (words << 8) | (Number(/\p{M}/u.test(character)) << 14) | (Number(NUMERAL.test(character)) << 15);
}
