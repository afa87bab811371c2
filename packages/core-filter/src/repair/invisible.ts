// biome-ignore-all lint/suspicious/noMisleadingCharacterClass: each joiner and selector is meant on its own.

/** Soft hyphens, word joiners, the fillers of Hangul, deprecated formats and the tags that are no part of a flag. */
export const NEVER_NEEDED = /[\xad\u2060\u206a-\u206f\u3164\uffa0\u{e0001}\u{e0020}-\u{e007f}]/u;
export const DIVIDER = /[\u200b\ufeff]/;
/** Joiners, variation selectors and Mongolian's vowel separator, which shape the character beside them. */
export const SHAPER = /[\u034f\u180e\u200c\u200d\ufe00-\ufe0f]/;
export const DIRECTION_MARK = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/;

/** Any script but Latin, Greek and Cyrillic, an emoji, a mathematical sign or a combining mark. */
export const TAKES_SHAPERS =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{DI}]|(?![\0-\x7f])[\p{Emoji}\p{ExtPict}\p{Sm}\u0640]/u;
/** The scripts that put no space between words. */
export const TAKES_DIVIDERS =
  /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}\p{sc=Tibetan}\p{sc=Javanese}\p{sc=Balinese}\p{sc=Tai_Tham}\p{sc=Tai_Le}\p{sc=New_Tai_Lue}\p{sc=Tavt}\p{sc=Bugi}\p{sc=Batk}]/u;
export const RIGHT_TO_LEFT =
  /(?!\p{DI})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** French sets these apart with a space that must not break, and many languages so group the digits of a number. */
const PLAIN_NO_BREAK_SPACE = /(?<!«)(?:(?<!\d)\xa0|\xa0(?!\d))(?![:;!?»%])/g;
/** A flag of a region is a black flag with tags. */
const INVISIBLE_RUN =
  /\u{1f3f4}[\u{e0030}-\u{e007a}]{3,7}\u{e007f}|([\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060\u2066-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\u{e0001}\u{e0020}-\u{e007f}]+)/gu;
const IN_WORD = /[\p{L}\p{M}\p{N}]/u;
const IDEOGRAPH = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]/u;

function characterBefore(text: string, index: number): string {
  return text.slice(Math.max(0, index - (text.codePointAt(index - 2)! > 0xffff ? 2 : 1)), index);
}

function characterAt(text: string, index: number): string {
  return text.slice(index, index + (text.codePointAt(index)! > 0xffff ? 2 : 1));
}

/** Removes the invisible characters that do nothing where they stand. One that divides letters or digits stays. */
export function removeInvisible(text: string): string {
  let hasRightToLeft: boolean | undefined;
  return text.replace(INVISIBLE_RUN, (match: string, run: string | undefined, start: number) => {
    if (run === undefined) return match;
    const [before, after] = [characterBefore(text, start), characterAt(text, start + run.length)];
    const isBetweenWords =
      IN_WORD.test(before) && IN_WORD.test(after) && !(IDEOGRAPH.test(before) && IDEOGRAPH.test(after));
    const isKeycap = after === "\u20e3";
    let kept = "";
    for (const character of run) {
      if (DIRECTION_MARK.test(character)) {
        hasRightToLeft ??= RIGHT_TO_LEFT.test(text);
        if (hasRightToLeft) kept += character;
      } else if (SHAPER.test(character)) {
        if (isKeycap || TAKES_SHAPERS.test(before + after)) kept += character;
      } else if (TAKES_DIVIDERS.test(before + after)) {
        if (character === "\u200b" || character === "\u2060") kept += character;
      } else if (isBetweenWords) {
        // A filler shows as a blank, and a soft hyphen between digits may have been meant as a hyphen.
        if (DIVIDER.test(character) && !kept.includes("\u200b")) kept += "\u200b";
        else if (character === "\u3164" || character === "\uffa0") kept += " ";
        else if (character === "\xad" && /\d\d/.test(before + after)) kept += character;
      }
    }
    return kept;
  });
}

export function replaceNoBreakSpaces(text: string): string {
  return text.replace(PLAIN_NO_BREAK_SPACE, " ");
}
