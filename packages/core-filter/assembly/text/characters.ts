import { CHARACTER_TABLE } from "./layout";

// The same bits as in src/characters.ts. A character's case-folded code point is stored above them.
export const LETTER: u32 = 1;
export const UPPERCASE: u32 = 2;
export const IN_WORD: u32 = 4;
export const SYMBOL: u32 = 8;
export const SPACE: u32 = 16;
export const INVISIBLE: u32 = 32;
export const SUSPECT: u32 = 64;
export const UNSPACED: u32 = 128;
export const FOLDED_SHIFT: u32 = 8;

/** JavaScript's Unicode tables answer once for each character met, so this module needs none of its own. */
declare function describeCharacter(codePoint: u32): u32;

export function traitsOf(codePoint: u32): u32 {
  let traits = load<u32>(codePoint << 2, CHARACTER_TABLE);
  if (traits === 0) {
    traits = describeCharacter(codePoint);
    store<u32>(codePoint << 2, traits, CHARACTER_TABLE);
  }
  return traits;
}

/** The character at `at`: its code point times 8, plus its length in bytes. 0 if the bytes are not UTF-8. */
export function decode(at: usize): u32 {
  const bytes = load<u32>(at);
  if ((bytes & 0x80) === 0) return ((bytes & 0x7f) << 3) | 1;
  if ((bytes & 0xc0e0) === 0x80c0) {
    const two = ((bytes & 0x1f) << 6) | ((bytes >> 8) & 0x3f);
    return two < 0x80 ? 0 : (two << 3) | 2;
  }
  if ((bytes & 0xc0c0f0) === 0x8080e0) {
    const three = ((bytes & 0x0f) << 12) | ((bytes >> 2) & 0xfc0) | ((bytes >> 16) & 0x3f);
    return three < 0x800 || (three & 0xf800) === 0xd800 ? 0 : (three << 3) | 3;
  }
  if ((bytes & 0xc0c0c0f8) !== 0x808080f0) return 0;
  const four = ((bytes & 7) << 18) | ((bytes << 4) & 0x3f000) | ((bytes >> 10) & 0xfc0) | ((bytes >> 24) & 0x3f);
  return four < 0x10000 || four > 0x10ffff ? 0 : (four << 3) | 4;
}

/** The length in bytes of the white space character at `at`, or 0 if something else is there. */
function spaceAt(at: usize): usize {
  const character = decode(at);
  return traitsOf(character >> 3) & SPACE ? character & 7 : 0;
}

export function trimStart(start: usize, end: usize): usize {
  while (start < end && load<i8>(start) <= 0x20) {
    const length = spaceAt(start);
    if (length === 0) break;
    start += length;
  }
  return start;
}

export function trimEnd(start: usize, end: usize): usize {
  while (start < end && load<i8>(end - 1) <= 0x20) {
    let last = end - 1;
    while (last > start && (load<u8>(last) & 0xc0) === 0x80) last--;
    if (last + spaceAt(last) !== end) break;
    end = last;
  }
  return end;
}
