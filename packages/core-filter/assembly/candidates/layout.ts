import { alignToCacheLine } from "../shared/memory";

/** Two sets of 524,288 bits: the beginnings of labels, and the endings of the names of secrets. */
export const LABELS: usize = alignToCacheLine(__heap_base);
export const SECRET_NAMES: usize = LABELS + 65536;
/** Zeros stand before it, so that the bytes before any place in it can be read. */
export const TEXT: usize = SECRET_NAMES + 65536 + 64;

export function addTo(set: usize, key: u32): void {
  const bit = (key * 0x9e3779b1) >> 13;
  store<u8>(set + (bit >> 3), u32(load<u8>(set + (bit >> 3))) | (1 << (bit & 7)));
}

export function isIn(set: usize, key: u32): bool {
  const bit = (key * 0x9e3779b1) >> 13;
  return ((u32(load<u8>(set + (bit >> 3))) >> (bit & 7)) & 1) !== 0;
}

export function isDigit(byte: u32): bool {
  return byte - 0x30 < 10;
}

export function isLetter(byte: u32): bool {
  return (byte | 0x20) - 0x61 < 26;
}
