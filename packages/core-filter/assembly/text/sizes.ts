import { repeated } from "../shared/memory";
import { decode } from "./characters";
import { results, SIZE_TABLE } from "./layout";

// The same as in src/script-sizes.ts, and in `describeSize` of src/characters.ts.
export const WHOLE: u32 = 20;
const CHARACTERS: u32 = 0xff;
const WORDS_SHIFT: u32 = 8;
const WORDS: u32 = 0x1f;
export const MARK: u32 = 1 << 14;
export const NUMERAL: u32 = 1 << 15;

declare function describeSize(codePoint: u32): u32;

/** These have a table of their own, since the rules of `classic` never ask for them. */
export function sizeOf(codePoint: u32): u32 {
  let size = u32(load<u16>(codePoint << 1, SIZE_TABLE));
  if (size === 0) {
    size = describeSize(codePoint);
    store<u16>(codePoint << 1, size, SIZE_TABLE);
  }
  return size;
}

export function inWords(size: u32): u32 {
  return (size >> WORDS_SHIFT) & WORDS;
}

/** How many more characters the measured text would have in English. */
export function countExtraCharacters(): f64 {
  const end = results().end;
  // Every letter that stands for several lies above U+0FFF.
  const belowSized = repeated(0xe0);
  let extra: u64 = 0;
  for (let at = results().start; at < end; at += 16) {
    for (let leads = i8x16.bitmask(i8x16.gt_u(v128.load(at), belowSized)); leads !== 0; leads &= leads - 1) {
      extra += (inline.always(sizeOf(inline.always(decode(at + ctz(leads))) >> 3)) & CHARACTERS) - WHOLE;
    }
  }
  return f64(extra / WHOLE);
}
