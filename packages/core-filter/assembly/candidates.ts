// Finds the places that masking must look at: at signs, however they are spelled, and long runs of digits.
import { alignToCacheLine, growTo, PADDING, repeated } from "./shared/memory";

export const TEXT: usize = alignToCacheLine(__heap_base) + 64;

let end: usize = TEXT;

/** Makes room for a text of `capacity` bytes at TEXT. */
export function reserve(capacity: usize): void {
  growTo(TEXT + capacity + PADDING);
}

/** Where the candidate that `find` last returned ends. */
export function candidateEnd(): usize {
  return end - TEXT;
}

function isDigit(byte: u32): bool {
  return byte - 0x30 < 10;
}

/** White space, - . ( ) + %, or a part of a wider character, which may be a no-break space or a dash. */
function isGap(byte: u32): bool {
  return (
    byte >= 0x80 ||
    byte - 9 < 5 ||
    byte === 0x20 ||
    byte === 0x25 ||
    byte - 0x28 < 2 ||
    byte === 0x2b ||
    byte - 0x2d < 2
  );
}

/** [at], (at) or {at}, from its opening bracket. */
function isSpelledAt(address: usize): bool {
  const closing: u32 = load<u8>(address, 3);
  return (load<u16>(address, 1) | 0x2020) === 0x7461 && (closing === 0x29 || (closing | 0x20) === 0x7d);
}

/** Reads a run of digits and gaps. It counts if it is long, or holds %40, %2540 or &#64;. */
function readsAsNumber(start: usize, fewestDigits: i32): bool {
  // The TR of an IBAN stands for one digit.
  let digits = i32((load<u8>(start - 1) | 0x20) === 0x72 || load<u8>(start - 2) === 0x52);
  let hasEscapedAt = load<u32>(start - 2) === 0x34362326;
  for (end = start; ; end++) {
    const byte: u32 = load<u8>(end);
    if (isDigit(byte)) digits++;
    else if (!isGap(byte) || (byte === 0x28 && isSpelledAt(end))) break;
    if (load<u16>(end) === 0x3034 && (load<u8>(end - 1) === 0x25 || load<u8>(end - 3) === 0x25)) hasEscapedAt = true;
  }
  return hasEscapedAt || digits >= fewestDigits;
}

/** The start of the first candidate at or after `from`, or -1. */
export function find(from: usize, length: usize, fewestDigits: i32): i32 {
  const stop = TEXT + length;
  v128.store(stop, i8x16.splat(0));
  const zero = repeated(0x30);
  const ten = repeated(10);
  const atSign = repeated(0x40);
  const round = repeated(0x28);
  const curly = repeated(0x7b);
  const caseBit = repeated(0x20);
  for (let address = TEXT + from; address < stop; ) {
    const bytes = v128.load(address);
    const marks = v128.or(
      v128.or(i8x16.lt_u(i8x16.sub(bytes, zero), ten), i8x16.eq(bytes, atSign)),
      v128.or(i8x16.eq(bytes, round), i8x16.eq(v128.or(bytes, caseBit), curly)),
    );
    if (!v128.any_true(marks)) {
      address += 16;
      continue;
    }
    address += ctz(i8x16.bitmask(marks));
    const byte: u32 = load<u8>(address);
    end = address + 1;
    if (isDigit(byte) ? readsAsNumber(address, fewestDigits) : byte === 0x40 || isSpelledAt(address)) {
      return i32(address - TEXT);
    }
    address = end;
  }
  return -1;
}

function isNameByte(byte: u32): bool {
  return (
    (byte | 0x20) - 0x61 < 26 || isDigit(byte) || byte - 0x2d < 2 || byte === 0x5b || byte === 0x5d || byte === 0x5f
  );
}

/** Whether the name before this equals sign follows one of ? & ; # or an escape. */
function endsParameterName(address: usize): bool {
  let at = address - 1;
  while (at >= TEXT && isNameByte(load<u8>(at))) at--;
  const byte: u32 = load<u8>(at);
  return at >= TEXT && (byte === 0x3f || byte === 0x3b || byte === 0x23 || byte - 0x25 < 2);
}

/** Whether an at sign follows the second slash of // before a third slash or a space does. */
function startsUserInfo(address: usize): bool {
  let at = address + 2;
  while (load<u8>(at) > 0x20 && load<u8>(at) !== 0x2f && load<u8>(at) !== 0x40) at++;
  return load<u8>(at) === 0x40;
}

/** Whether the text has a parameter of a URL, plain or escaped, or a user before a host. */
export function mayHoldCredential(length: usize): bool {
  const stop = TEXT + length;
  v128.store(stop, i8x16.splat(0));
  const equalsSign = repeated(0x3d);
  const slash = repeated(0x2f);
  const percent = repeated(0x25);
  for (let block = TEXT; block < stop; block += 16) {
    const bytes = v128.load(block);
    const marks = v128.or(v128.or(i8x16.eq(bytes, equalsSign), i8x16.eq(bytes, slash)), i8x16.eq(bytes, percent));
    if (!v128.any_true(marks)) continue;
    for (let bits = i8x16.bitmask(marks); bits !== 0; bits &= bits - 1) {
      const address = block + ctz(bits);
      if (address >= stop) return false;
      const byte: u32 = load<u8>(address);
      const next: u32 = load<u16>(address, 1);
      if (byte === 0x3d && endsParameterName(address)) return true;
      if (byte === 0x2f && (next & 0xff) === 0x2f && startsUserInfo(address)) return true;
      // %3D, or the %25 of an escape that was escaped again.
      if (byte === 0x25 && ((next | 0x2000) === 0x6433 || next === 0x3532)) return true;
    }
  }
  return false;
}
