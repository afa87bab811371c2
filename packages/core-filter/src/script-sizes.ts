/** Sizes are whole numbers, so that sums are exact. This many make one English character, or one English word. */
export const WHOLE = 20;

/** How much one letter of a script says. */
export interface LetterSize {
  /** In English characters. */
  readonly characters: number;
  /** In English words. It is 0 in a script whose spaces show where its words end. */
  readonly words: number;
}

/** From translations of the same news (NTREX). Other scripts take 0.8 to 1.3 times the characters of English. */
const SIZES: readonly (readonly [letters: RegExp, size: LetterSize])[] = [
  [/[\p{sc=Han}\p{sc=Yi}]/u, { characters: 70, words: 12 }],
  [/\p{sc=Hira}/u, { characters: 40, words: 7 }],
  // The sign for a long vowel belongs to no script.
  [/[\p{sc=Kana}\u30fc\uff70]/u, { characters: 30, words: 5 }],
  [/[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u, { characters: WHOLE, words: 5 }],
  [/[\p{sc=Mymr}\p{sc=Tibt}\p{sc=Java}\p{sc=Bali}\p{sc=Lana}]/u, { characters: WHOLE, words: 6 }],
  // Whole Hangul syllables.
  [/[\uac00-\ud7a3]/u, { characters: 45, words: 0 }],
  [/\p{sc=Ethi}/u, { characters: 33, words: 0 }],
];

const ORDINARY: LetterSize = { characters: WHOLE, words: 0 };

/** No character before this one has a size of its own, so most text never compiles the patterns. */
const FIRST_SIZED = "\u0e00";

export function sizeOf(character: string): LetterSize {
  if (character < FIRST_SIZED || !/\p{L}/u.test(character)) return ORDINARY;
  return SIZES.find(([letters]) => letters.test(character))?.[1] ?? ORDINARY;
}
