// A quick look for a phrase that comes again and again. src/repeated-phrases.ts judges the few texts it finds.
import { repeated } from "../shared/memory";
import { decode, FOLDED_SHIFT, LETTER, traitsOf } from "./characters";
import { results } from "./layout";
import { NUMERAL, sizeOf } from "./sizes";

const LINE_FEED: u32 = 0x0a;
const NEEDLE_BYTES: usize = 12;
const SAME_LETTERS = 20;
/** How far to read for letters, among digits and punctuation. */
const REACH: usize = 256;
const LONGEST_PHRASE_BYTES: usize = 8192;
const CLOSEST_PROBES: usize = 16;

function isNumeral(codePoint: u32): bool {
  return (inline.always(sizeOf(codePoint)) & NUMERAL) !== 0;
}

/** The first letter from `at` on that is no numeral, or 0 if the line or the reach ends first. */
function nextLetter(at: usize, limit: usize): usize {
  while (at < limit) {
    const character = inline.always(decode(at));
    const codePoint = character >> 3;
    if (codePoint === LINE_FEED) break;
    if (inline.always(traitsOf(codePoint)) & LETTER && !inline.always(isNumeral(codePoint))) return at;
    // A probe may land within a character.
    at += max(1, character & 7);
  }
  return 0;
}

function haveSameLetters(one: usize, other: usize, end: usize): bool {
  const limit = min(end, other + REACH);
  for (let count = 0; count < SAME_LETTERS; count++) {
    one = nextLetter(one, limit);
    other = nextLetter(other, limit);
    if (one === 0 || other === 0) return false;
    const first = decode(one);
    const second = decode(other);
    if (traitsOf(first >> 3) >> FOLDED_SHIFT !== traitsOf(second >> 3) >> FOLDED_SHIFT) return false;
    one += first & 7;
    other += second & 7;
  }
  return true;
}

/** The next place in the line, within `distance`, that has the letters of `at`. It is 0 if there is none. */
function findAgain(at: usize, distance: usize, end: usize): usize {
  // The needle stops before a counter. A character's last byte is the one that tells it from others of its script.
  const first = usize(decode(at) & 7) - 1;
  let middle = first;
  let last = first;
  while (last < NEEDLE_BYTES && at + last + 1 < end) {
    const character = inline.always(decode(at + last + 1));
    if (inline.always(isNumeral(character >> 3))) break;
    last += character & 7;
    if (last <= NEEDLE_BYTES / 2) middle = last;
  }
  const firstByte = v128.load8_splat(at + first);
  const middleByte = v128.load8_splat(at + middle);
  const lastByte = v128.load8_splat(at + last);
  const lineFeed = repeated(LINE_FEED);
  const limit = min(end, at + distance);
  for (let from = at + 1; from < limit; from += 16) {
    const firsts = v128.load(from + first);
    const others = v128.and(i8x16.eq(v128.load(from + middle), middleByte), i8x16.eq(v128.load(from + last), lastByte));
    const stops = v128.or(v128.and(i8x16.eq(firsts, firstByte), others), i8x16.eq(firsts, lineFeed));
    for (let bits = i8x16.bitmask(stops); bits !== 0; bits &= bits - 1) {
      const found = from + ctz(bits);
      if (load<u8>(found + first) === LINE_FEED) return 0;
      if (haveSameLetters(at, found, end)) return found;
    }
  }
  return 0;
}

function isAmongNumerals(at: usize): bool {
  while ((load<u8>(at) & 0xc0) === 0x80) at++;
  for (let count = 0; count < 16; count++) {
    const character = decode(at);
    if (!isNumeral(character >> 3)) return false;
    at += character & 7;
  }
  return true;
}

function comesThrice(probe: usize, distance: usize, end: usize): bool {
  if (isAmongNumerals(probe)) return true;
  const first = nextLetter(probe, min(end, probe + REACH));
  const second = first === 0 ? 0 : findAgain(first, distance, end);
  return second !== 0 && findAgain(second, distance, end) !== 0;
}

/** Whether, at two of so many places spread over the measured text, some letters come twice more in their line. */
export function mayRepeat(probes: usize, fewestCopies: usize): bool {
  const start = results().start;
  const end = results().end;
  const distance = min(LONGEST_PHRASE_BYTES, (end - start) / fewestCopies + 16);
  const stride = max(CLOSEST_PROBES, (end - start) / probes);
  let found = 0;
  for (let probe = start; probe < end && found < 2; probe += stride) found += i32(comesThrice(probe, distance, end));
  return found === 2;
}
