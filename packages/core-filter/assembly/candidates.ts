// Finds the places that masking must look at: at signs, however they are spelled, long runs of digits, and shorter ones
// after a label. On the way it notes whether the text may hold a secret.
import { isAnyDigit, isGap, looksLikeDigit, next, read } from "./candidates/characters";
import { afterDigits, afterFigure, followsDocketYear } from "./candidates/figures";
import { mayFollowLabel } from "./candidates/labels";
import { isDigit, isLetter, TEXT } from "./candidates/layout";
import {
  endsParameterName,
  followsSecretName,
  forgetWord,
  isInSecretWord,
  startsUserInfo,
  wordEnd,
} from "./candidates/secrets";
import { growTo, PADDING, pinned, repeated } from "./shared/memory";

export { addLabel } from "./candidates/labels";
export { TEXT } from "./candidates/layout";
export { addSecretName } from "./candidates/secrets";

/** The shortest number that is masked without a label. A date has one digit fewer. */
const FEWEST_DIGITS = 9;
const FEWEST_LABELLED = 6;

let stop: usize = TEXT;
let end: usize = TEXT;
let lastCandidate: usize = TEXT;
let hasSecret = false;

/** Makes room for a text of `capacity` bytes at TEXT. */
export function reserve(capacity: usize): void {
  growTo(TEXT + capacity + PADDING);
}

/** Starts on the text that is at TEXT. */
export function begin(length: usize): void {
  stop = TEXT + length;
  v128.store(stop, i8x16.splat(0));
  v128.store(stop, i8x16.splat(0), 16);
  end = TEXT;
  hasSecret = false;
  forgetWord();
}

/** Where the candidate that `find` last returned ends. */
export function candidateEnd(): usize {
  return end - TEXT;
}

/** Valid once `find` has returned -1. */
export function mayHoldSecret(): bool {
  return hasSecret;
}

/** [at], (at) or {at}, from its opening bracket. */
function isSpelledAt(address: usize): bool {
  const closing: u32 = load<u8>(address, 3);
  return (load<u16>(address, 1) | 0x2020) === 0x7461 && (closing === 0x29 || (closing | 0x20) === 0x7d);
}

/** No name ends in " , ( or :, which often stand before a handle. */
function mayEndName(byte: u32): bool {
  return byte !== 0x22 && byte !== 0x2c && byte !== 0x28 && byte !== 0x3a;
}

/** After a space, an at sign starts a handle, unless a large mail provider follows: gm, ya, ym, ho, ou, ro, ic or my. */
function mayBeProvider(address: usize): bool {
  if (!isLetter(load<u8>(address))) return true;
  const start: u32 = load<u16>(address) | 0x2020;
  return (
    start === 0x6d67 ||
    start === 0x6179 ||
    start === 0x6d79 ||
    start === 0x6f68 ||
    start === 0x756f ||
    start === 0x6f72 ||
    start === 0x6369 ||
    start === 0x796d
  );
}

function isCapital(byte: u32): bool {
  return byte - 0x41 < 26;
}

function noteWord(address: usize): void {
  if (!hasSecret && address >= wordEnd) hasSecret = isInSecretWord(address);
}

/** %3D, or the %25 of an escape that was escaped again. */
function noteEscape(address: usize): void {
  const code: u32 = load<u16>(address, 1);
  if ((code | 0x2000) === 0x6433 || code === 0x3532) hasSecret = true;
}

/** A passport's number may have few digits among its capitals, but it is long. */
function isInCode(start: usize): bool {
  let first = start;
  let last = start;
  while (start - first < 9 && (isCapital(load<u8>(first - 1)) || isDigit(load<u8>(first - 1)))) first--;
  while (last - start < 9 && (isCapital(load<u8>(last)) || isDigit(load<u8>(last)))) last++;
  return last - first >= 7;
}

/** The 40 of %40 or %2540. Turkish writes forty per cent the same way, as in %40'tan. */
function endsEscapedAt(address: usize): bool {
  if (load<u8>(address - 1) !== 0x25) return load<u8>(address - 3) === 0x25;
  return load<u8>(address - 2) > 0x20 || load<u8>(address, 2) !== 0x27;
}

/** Reads a run of digits and gaps. It counts if it is long, may have a label, or holds %40 or %2540. */
function readsAsNumber(start: usize): bool {
  const previous: u32 = load<u8>(start - 1);
  end = afterDigits(start);
  // Most numbers are short, and stand between two words.
  const following: u32 = load<u8>(end, 1);
  const standsAlone = previous === 0x20 && load<u8>(end) === 0x20 && isLetter(following) && !looksLikeDigit(following);
  if (standsAlone && end - start < 5) return false;
  end = afterFigure(start);
  if (end !== 0) return false;
  // The TR of an IBAN stands for one digit, and so does the letter O.
  let digits = i32((previous | 0x20) === 0x72 || load<u8>(start - 2) === 0x52 || looksLikeDigit(previous));
  // Slashes also part the numbers of a path and of a docket, which go by their longest piece.
  const isPath =
    previous === 0x2f || (load<u8>(start, 4) === 0x2f && (load<u16>(start) === 0x3032 || load<u16>(start) === 0x3931));
  const takesCommas = load<u8>(start) === 0x30 && load<u8>(start, 4) === 0x2c;
  let hasEscapedAt = false;
  let wasDigit = false;
  for (end = start; end < stop; end = next) {
    const code = read(end);
    const isLookalike = looksLikeDigit(code) && (wasDigit || isDigit(load<u8>(next)) || load<u8>(next) === code);
    wasDigit = isLookalike || isAnyDigit(code);
    if (wasDigit) digits++;
    else if (
      code === 0x2f
        ? isPath || load<u8>(next) === 0x2f || followsDocketYear(start, end)
        : !isGap(code) && code !== 0x5f && code !== 0x2a && !(code === 0x2c && takesCommas)
    )
      break;
    else if (code === 0x28 && isSpelledAt(end)) break;
    else if (code === 0x25) noteEscape(end);
    if (isDigit(code) && (isLetter(load<u8>(end - 1)) || isLetter(load<u8>(next)))) noteWord(end);
    if (load<u16>(end) === 0x3034 && endsEscapedAt(end)) hasEscapedAt = true;
  }
  if (hasEscapedAt || digits >= FEWEST_DIGITS) return true;
  return (digits >= FEWEST_LABELLED || isInCode(start)) && mayFollowLabel(start, lastCandidate);
}

/** Looks at one marked place, and sets `end` past what it has read. */
function isCandidate(address: usize): bool {
  const code = read(address);
  end = next;
  if (isAnyDigit(code)) return readsAsNumber(address);
  if (code === 0x40) return load<u8>(address - 1) > 0x20 ? mayEndName(load<u8>(address - 1)) : mayBeProvider(end);
  if (code === 0x28 || (code | 0x20) === 0x7b) return isSpelledAt(address);
  if (hasSecret) return false;
  if (code === 0x3a || code === 0x3d)
    hasSecret = followsSecretName(address) || (code === 0x3d && endsParameterName(address));
  else if (code === 0x2f) hasSecret = load<u8>(address, 1) === 0x2f && startsUserInfo(address);
  else if (code === 0x25) noteEscape(address);
  // The KEY- that ends the first line of a private key.
  else if (code === 0x2d && load<u32>(address - 3) === 0x2d59454b) hasSecret = true;
  else if (code === 0x2d || code === 0x5f || code === 0x49) {
    // A token goes on for at least twelve bytes.
    if ((i8x16.bitmask(i8x16.lt_s(v128.load(address), i8x16.splat(0x2d))) & 0xfff) === 0) noteWord(address);
  }
  return false;
}

function isBelow(bytes: v128, first: u32, count: u32): v128 {
  return i8x16.lt_u(i8x16.sub(bytes, i8x16.splat(i8(first))), i8x16.splat(i8(count)));
}

/** The first bytes of the wide characters that may be digits or full-width forms. Most letters of their scripts fail. */
function wideMarks(address: usize): v128 {
  const first = v128.load(address);
  const second = v128.load(address, 1);
  const arabic = v128.and(isBelow(v128.or(first, i8x16.splat(2)), 0xdb, 1), isBelow(second, 0xa0, 0x1a));
  const isOdd = isBelow(v128.and(second, i8x16.splat(1)), 1, 1);
  const indic = v128.and(v128.or(isOdd, isBelow(second, 0xbc, 1)), isBelow(v128.load(address, 2), 0x90, 0x20));
  const others = v128.or(isBelow(second, 0x81, 2), isBelow(second, 0x9f, 0x13));
  const byBlock = v128.or(v128.and(isBelow(first, 0xe0, 1), indic), v128.and(isBelow(first, 0xe1, 1), others));
  const rare = v128.or(
    v128.or(isBelow(first, 0xdf, 1), isBelow(first, 0xe2, 1)),
    v128.or(isBelow(first, 0xea, 1), isBelow(first, 0xef, 2)),
  );
  return v128.or(v128.or(arabic, byBlock), rare);
}

/** The start of the first candidate at or after `from`, or -1. */
export function find(from: usize): i32 {
  // A byte is marked if the entries of its two halves share a bit: digits, % & ( - / : = @ I [ _ and {. The three high
  // bits are for the first bytes of the blocks that have digits: D9, DB, DF, E0 to E2, EA, EF and F0.
  const byLowHalf = pinned(i8x16(-58, 66, 66, 2, 2, 3, 3, 2, 3, 38, 66, 56, 0, 3, 0, 105));
  const byHighHalf = pinned(i8x16(0, 0, 1, 2, 4, 8, 0, 16, 0, 0, 0, 0, 0, 32, 64, -128));
  const lowHalf = repeated(15);
  const nothing = repeated(0);
  lastCandidate = TEXT + from;
  for (let address = TEXT + from; address < stop; ) {
    const bytes = v128.load(address);
    const shared = v128.and(
      i8x16.swizzle(byLowHalf, v128.and(bytes, lowHalf)),
      i8x16.swizzle(byHighHalf, v128.and(i16x8.shr_u(bytes, 4), lowHalf)),
    );
    const block = address;
    address += 16;
    if (!v128.any_true(shared)) continue;
    let marks = i8x16.bitmask(i8x16.ne(shared, nothing));
    const wide = marks & i8x16.bitmask(bytes);
    if (wide !== 0) marks = (marks ^ wide) | i8x16.bitmask(wideMarks(block));
    for (; marks !== 0; marks &= marks - 1) {
      const mark = block + ctz(marks);
      if (mark >= stop) return -1;
      if (mark < end) continue;
      if (isCandidate(mark)) return i32(mark - TEXT);
      address = max(address, end);
    }
  }
  return -1;
}
