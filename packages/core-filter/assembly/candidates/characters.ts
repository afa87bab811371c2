// Reads the characters of a number, however they are encoded.
import { isDigit, isLetter } from "./layout";

/** Where the character that `read` last gave ends. */
export let next: usize = 0;

const NO_BREAK_SPACE: u32 = 0xa0;

/** A named entity counts as a space, but for the at sign. An ampersand that starts none is itself. */
function readEntity(address: usize): u32 {
  let at = address + 1;
  while (at < address + 9 && load<u32>(at) === 0x3b706d61) at += 4;
  const name = at;
  const isNumbered = load<u8>(at) === 0x23;
  const isHex = isNumbered && (load<u8>(at, 1) | 0x20) === 0x78;
  at += usize(isNumbered) + usize(isHex);
  let code: u32 = 0;
  for (; at < name + 9 && (isDigit(load<u8>(at)) || isLetter(load<u8>(at))); at++) {
    const byte: u32 = load<u8>(at);
    code = code * (isHex ? 16 : 10) + (isDigit(byte) ? byte - 0x30 : (byte | 0x20) - 0x57);
  }
  if (load<u8>(at) !== 0x3b) return 0x26;
  next = at + 1;
  if (isNumbered) return code;
  return (load<u32>(name) | 0x20202020) === 0x6d6d6f63 ? 0x40 : NO_BREAK_SPACE;
}

function readWide(address: usize, first: u32): u32 {
  const length: u32 = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2;
  let code = first & (0x7f >> length);
  for (let place: u32 = 1; place < length; place++) code = (code << 6) | (load<u8>(address + place) & 0x3f);
  next = address + length;
  return code;
}

/** The code point of a character or an entity. Full-width forms come as ASCII. */
export function read(address: usize): u32 {
  const first: u32 = load<u8>(address);
  next = address + 1;
  const code = first >= 0xc0 ? readWide(address, first) : first === 0x26 ? readEntity(address) : first;
  return code - 0xff01 < 0x5e ? code - 0xfee0 : code;
}

/** A digit of a living script, or a circled or styled one. */
export function isAnyDigit(code: u32): bool {
  if (code < 0x660) return isDigit(code);
  if (code < 0x900) return code - 0x660 < 10 || code - 0x6f0 < 10 || code - 0x7c0 < 10;
  if (code < 0xe00) return (code & 0x7f) - 0x66 < 10;
  if (code < 0xf00) return (code & 0x7f) - 0x50 < 10;
  if (code < 0x1900)
    return code - 0xf20 < 10 || code - 0x1040 < 10 || code - 0x1090 < 10 || code - 0x17e0 < 10 || code - 0x1810 < 10;
  if (code < 0x2000) return code - 0x1b50 < 10 || code - 0x1bb0 < 10 || code - 0x1c40 < 26;
  if (code < 0x3000) return code - 0x2460 < 9 || code === 0x24ea || code === 0x24ff || code - 0x2776 < 30;
  return code - 0xa9d0 < 10 || code - 0xabf0 < 10 || code - 0x1d7ce < 50 || code - 0x1e950 < 10 || code - 0x1fbf0 < 10;
}

/** O, o, I and l. */
export function looksLikeDigit(code: u32): bool {
  return (code | 0x20) === 0x6f || code === 0x49 || code === 0x6c;
}

/** White space, - . ( ) + % ~, and the wide spaces, dashes, dots and invisible characters. */
export function isGap(code: u32): bool {
  if (code < 0x80)
    return (
      code - 9 < 5 ||
      code === 0x20 ||
      code === 0x25 ||
      code - 0x28 < 2 ||
      code === 0x2b ||
      code - 0x2d < 2 ||
      code === 0x7e
    );
  return (
    code < 0xc0 ||
    code === 0x61c ||
    code === 0x1680 ||
    code - 0x2000 < 0x213 ||
    code === 0x3000 ||
    code - 0x30fb < 2 ||
    code === 0xfe0f ||
    code === 0xfeff ||
    code === 0xff70
  );
}
