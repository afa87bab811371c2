// Most texts that need repair have only no-break spaces, or only garbled quotes and dashes. These functions give what
// src/repair would, without a string. Each replaces the text and returns its new length, or -1 to leave it to that code.
import { repeated } from "../shared/memory";
import { isTypographic, spareAfter, TEXT } from "./find";

const GIVE_UP = -1;

/** The next byte that is not ASCII, or the zero after the text. */
function nextOther(at: usize): usize {
  const one = repeated(1);
  while (true) {
    const others = i8x16.bitmask(i8x16.gt_s(one, v128.load(at)));
    if (others !== 0) return at + ctz(others);
    at += 16;
  }
}

/** False only for a text in which src/code-spans.ts finds nothing. */
function mayHoldCode(end: usize): bool {
  const tick = repeated(0x60);
  const tilde = repeated(0x7e);
  const tab = repeated(0x09);
  const lineEnd = repeated(0x0a);
  const space = repeated(0x20);
  const slash = repeated(0x2f);
  const angle = repeated(0x3c);
  const bracket = repeated(0x5b);
  let signs = i8x16.splat(0);
  for (let at = TEXT; at < end; at += 16) {
    const bytes = v128.load(at);
    const seconds = v128.load(at + 1);
    const isSign = v128.or(i8x16.eq(bytes, tick), v128.or(i8x16.eq(bytes, tilde), i8x16.eq(bytes, tab)));
    const isClosingTag = v128.and(v128.or(i8x16.eq(bytes, angle), i8x16.eq(bytes, bracket)), i8x16.eq(seconds, slash));
    const isIndented = v128.and(i8x16.eq(bytes, lineEnd), i8x16.eq(seconds, space));
    signs = v128.or(v128.or(signs, isSign), v128.or(isClosingTag, isIndented));
  }
  return v128.any_true(signs);
}

function moveBack(start: usize, end: usize): i32 {
  memory.copy(TEXT, start, end - start);
  return i32(end - start);
}

/** The last byte of a dash, a quote or an ellipsis, from the letter that Mac Roman shows for it. Or else 0. */
function lastByteOf(letter: u32): u32 {
  if (letter === 0xacc3) return 0x93;
  if (letter === 0xaec3) return 0x94;
  if (letter === 0xb2c3) return 0x98;
  if (letter === 0xb4c3) return 0x99;
  if (letter === 0xbac3) return 0x9c;
  if (letter === 0xb9c3) return 0x9d;
  return letter === 0xb6c2 ? 0xa6 : 0;
}

/** For a text in which all but ASCII is Mac Roman's reading of a no-break space, ¬†, or of punctuation, such as ‚Äú. */
export function restorePunctuation(length: usize): i32 {
  const end = TEXT + length;
  if (mayHoldCode(end)) return GIVE_UP;
  const start = spareAfter(length);
  let out = start;
  let at = TEXT;
  while (true) {
    const other = nextOther(at);
    memory.copy(out, at, other - at);
    out += other - at;
    if (other >= end) return moveBack(start, out);
    const firstFive = load<u64>(other) & 0xffffffffff;
    const last = lastByteOf(load<u16>(other + 5));
    if (firstFive === 0xa080e2acc2) {
      store<u16>(out, 0xa0c2);
      out += 2;
      at = other + 5;
    } else if (firstFive === 0x84c39a80e2 && last !== 0) {
      store<u32>(out, 0x80e2 | (last << 16));
      out += 3;
      at = other + 7;
    } else return GIVE_UP;
  }
}

export function replaceNoBreakSpaces(length: usize): i32 {
  const end = TEXT + length;
  if (mayHoldCode(end)) return GIVE_UP;
  const start = spareAfter(length);
  const lead = repeated(0xc2);
  let out = start;
  let from = TEXT;
  for (let at = TEXT; at < end; at += 16) {
    for (let hits = i8x16.bitmask(i8x16.eq(v128.load(at), lead)); hits !== 0; hits &= hits - 1) {
      const space = at + ctz(hits);
      if (load<u8>(space + 1) !== 0xa0 || isTypographic(space)) continue;
      memory.copy(out, from, space - from);
      out += space - from;
      store<u8>(out++, 0x20);
      from = space + 2;
    }
  }
  memory.copy(out, from, end - from);
  return moveBack(start, out + end - from);
}
