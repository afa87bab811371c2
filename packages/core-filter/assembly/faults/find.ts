// Tells which kinds of fault a text may have, so that only those texts are decoded. It may err only towards yes.
import { growTo, PADDING, repeated } from "../shared/memory";

// The same bits as in src/repair/fault-finder.ts: first those of the result, and then the traits of a character.
const WINDOWS: u32 = 1;
const MAC: u32 = 2;
const ENTITY: u32 = 4;
const INVISIBLE: u32 = 8;
const NO_BREAK_SPACE: u32 = 16;

/** No part of the result: a direction mark that stands apart from any right-to-left letter. */
const LOOSE_MARK: u32 = 32;

const WINDOWS_LEAD: u32 = 1;
const WINDOWS_TRAIL: u32 = 2;
const MAC_LEAD: u32 = 4;
const MAC_TRAIL: u32 = 8;
const PUNCTUATION: u32 = 16;
const NEVER_NEEDED: u32 = 32;
/** A kind of invisible character has one of three bits. What needs that kind has the same bit, this much higher. */
const KINDS: u32 = 64 | 128 | 256;
const DIRECTION_MARK: u32 = 256;
const NEEDS_SHIFT: u32 = 3;

const TRAITS: usize = 1024;
export const TEXT: usize = TRAITS + 0x110000 * 2 + 64;

/** Never 0. JavaScript answers once for each character met. */
declare function describeCharacter(codePoint: u32): u32;

export function reserve(capacity: usize): void {
  growTo(TEXT + 2 * (capacity + PADDING));
}

/** Room for a second text of this length. */
export function spareAfter(length: usize): usize {
  return TEXT + length + PADDING;
}

function lengthAt(at: usize): usize {
  return max<usize>(1, clz<u32>(~(u32(load<u8>(at)) << 24)));
}

/** The text is valid UTF-8. */
function traitsAt(at: usize): u32 {
  const length = lengthAt(at);
  if (length === 1) return 0;
  let codePoint = u32(load<u8>(at)) & (0x7f >> u32(length));
  for (let next: usize = 1; next < length; next++) codePoint = (codePoint << 6) | (load<u8>(at + next) & 0x3f);
  if (load<u16>(codePoint << 1, TRAITS) === 0) store<u16>(codePoint << 1, describeCharacter(codePoint), TRAITS);
  return load<u16>(codePoint << 1, TRAITS);
}

function startOf(at: usize): usize {
  while ((load<u8>(at) & 0xc0) === 0x80) at--;
  return at;
}

function isDigit(byte: u32): bool {
  return byte - 0x30 < 10;
}

function isEntity(name: usize): bool {
  // "nbsp" and "quot" count without a semicolon.
  if (load<u32>(name) === 0x7073626e || load<u32>(name) === 0x746f7571) return true;
  let at = name + usize(load<u8>(name) === 0x23);
  while (isDigit(load<u8>(at)) || u32(load<u8>(at) | 0x20) - 0x61 < 26) at++;
  return load<u8>(at) === 0x3b && at > name + 1;
}

/** In a number, after « or before one of : ; ! ? % ». */
export function isTypographic(space: usize): bool {
  const next = load<u8>(space + 2);
  if (isDigit(next)) return isDigit(load<u8>(space - 1)) || load<u16>(space - 2) === 0xabc2;
  const isSign = next === 0x3a || next === 0x3b || next === 0x21 || next === 0x3f || next === 0x25;
  return isSign || load<u16>(space + 2) === 0xbbc2 || load<u16>(space - 2) === 0xabc2;
}

function faultsAt(at: usize): u32 {
  if (load<u8>(at) === 0x26) return isEntity(at + 1) ? ENTITY : 0;
  const own = traitsAt(at);
  const second = at + lengthAt(at);
  const next = traitsAt(second);
  const pair = load<u16>(at);
  let faults: u32 = pair === 0xa0c2 && !isTypographic(at) ? NO_BREAK_SPACE : 0;
  // The last byte of a sequence that starts with Â or Ã may have become a space, or have been trimmed.
  if ((pair === 0x82c3 || pair === 0x83c3) && (load<u8>(second) & 0xdf) === 0) faults |= WINDOWS;
  if (own & WINDOWS_LEAD && next & WINDOWS_TRAIL) {
    // From à on, a lead takes two trails. Only â is of use without its second, and French has a space for a first.
    const takesOne = load<u8>(at + 1) <= 0xa2 && pair !== 0xa0c3;
    const isFrench = load<u16>(second) === 0xa0c2;
    if (takesOne || (!isFrench && traitsAt(second + lengthAt(second)) & WINDOWS_TRAIL)) faults |= WINDOWS;
  }
  if (own & MAC_LEAD && next & MAC_TRAIL) {
    // Punctuation before an accented letter says nothing, unless another sequence follows at once.
    const third = second + lengthAt(second);
    if (!(own & PUNCTUATION) || (traitsAt(third) & MAC_LEAD && traitsAt(third + lengthAt(third)) & MAC_TRAIL)) {
      faults |= MAC;
    }
  }
  if (own & NEVER_NEEDED) faults |= INVISIBLE;
  if (own & KINDS && !(own & KINDS & ((next | traitsAt(startOf(at - 1))) >> NEEDS_SHIFT))) {
    faults |= own & DIRECTION_MARK ? LOOSE_MARK : INVISIBLE;
  }
  return faults;
}

/** These bytes start only characters of Hebrew and Arabic. */
function hasRightToLeft(end: usize): bool {
  for (let at = TEXT; at < end; at++) if (load<u8>(at) === 0xd7 || load<u8>(at) === 0xd9) return true;
  return false;
}

export function find(length: usize): u32 {
  const end = TEXT + length;
  v128.store(end, i8x16.splat(0));
  v128.store(end + 16, i8x16.splat(0));
  const ampersand = repeated(0x26);
  // Adding this moves 0xC2 to 0xC6, which start the Latin letters and signs, to the lowest signed values.
  const fromLatin = repeated(0x80 - 0xc2);
  const pastLatin = repeated(0x80 + 5);
  const punctuation = repeated(0xe2);
  const forms = repeated(0xef);
  const tags = repeated(0xf3);
  // U+034F, U+061C, U+180E and U+3164 start as the letters of whole scripts do, so each is found by two of its bytes.
  const joinerStart = repeated(0xcd);
  const joinerEnd = repeated(0x8f);
  const markStart = repeated(0xd8);
  const markEnd = repeated(0x9c);
  const separatorStart = repeated(0xe1);
  const separatorEnd = repeated(0x8e);
  const fillerStart = repeated(0xe3);
  const fillerEnd = repeated(0xa4);
  let faults: u32 = 0;
  for (let at = TEXT; at < end; at += 16) {
    const bytes = v128.load(at);
    const isAmpersand = i8x16.eq(bytes, ampersand);
    if (i8x16.bitmask(v128.or(bytes, isAmpersand)) === 0) continue;
    const isLatin = i8x16.gt_s(pastLatin, i8x16.add(bytes, fromLatin));
    const isSign = v128.or(i8x16.eq(bytes, punctuation), v128.or(i8x16.eq(bytes, forms), i8x16.eq(bytes, tags)));
    const seconds = v128.load(at + 1);
    const thirds = v128.load(at + 2);
    const isJoiner = v128.and(i8x16.eq(bytes, joinerStart), i8x16.eq(seconds, joinerEnd));
    const isMark = v128.and(i8x16.eq(bytes, markStart), i8x16.eq(seconds, markEnd));
    const isSeparator = v128.and(i8x16.eq(bytes, separatorStart), i8x16.eq(thirds, separatorEnd));
    const isFiller = v128.and(i8x16.eq(bytes, fillerStart), i8x16.eq(thirds, fillerEnd));
    const isRare = v128.or(v128.or(isJoiner, isMark), v128.or(isSeparator, isFiller));
    let hits = i8x16.bitmask(v128.or(v128.or(isAmpersand, isLatin), v128.or(isSign, isRare)));
    for (; hits !== 0; hits &= hits - 1) faults |= faultsAt(at + ctz(hits));
  }
  if (faults & LOOSE_MARK && !hasRightToLeft(end)) faults |= INVISIBLE;
  return faults & ~LOOSE_MARK;
}
