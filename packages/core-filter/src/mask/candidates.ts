import { BINARY } from "../generated/candidates.js";
import { type Address, instantiate, type KernelExports } from "../wasm.js";

interface Exports extends KernelExports {
  readonly TEXT: Address;
  reserve(capacity: number): void;
  find(from: number, length: number, fewestDigits: number): number;
  candidateEnd(): number;
  mayHoldCredential(length: number): number;
}

export interface Stretch {
  start: number;
  end: number;
}

/** The shortest number that any rule masks. A date has one digit fewer. */
const FEWEST_DIGITS = 9;
/** Visible ASCII characters that are read on each side of a candidate: enough for an address or a rule's context. */
const MARGIN = 128;

let kernel: Exports | undefined;
let input = new Uint8Array();

function load(bytes: Uint8Array): Exports {
  kernel ??= instantiate<Exports>(BINARY);
  if (bytes.length >= input.length) {
    const capacity = bytes.length + (1 << 16);
    kernel.reserve(capacity);
    input = new Uint8Array(kernel.memory.buffer, kernel.TEXT.value, capacity);
  }
  input.set(bytes);
  return kernel;
}

/** Stops at `limit` or on an ASCII character, and so never inside a wider one. */
function widen(bytes: Uint8Array, from: number, step: 1 | -1, limit: number): number {
  let index = from;
  for (let left = MARGIN; index !== limit; index += step) {
    if (bytes[index]! > 0x20 && bytes[index]! < 0x80 && --left === 0) break;
  }
  return index;
}

export interface Candidates {
  /** Those that hold an at sign or a run of enough digits, in order and apart. */
  readonly stretches: Stretch[];
  readonly mayHoldCredential: boolean;
}

export function findCandidates(bytes: Uint8Array): Candidates {
  const { find, candidateEnd, mayHoldCredential } = load(bytes);
  const stretches: Stretch[] = [];
  for (let found = find(0, bytes.length, FEWEST_DIGITS); found >= 0; ) {
    const last = stretches.at(-1);
    const start = last && last.end >= found ? last.end : widen(bytes, found, -1, last?.end ?? 0);
    const end = widen(bytes, candidateEnd(), 1, bytes.length);
    if (last && start === last.end) last.end = end;
    else stretches.push({ start, end });
    found = find(candidateEnd(), bytes.length, FEWEST_DIGITS);
  }
  return { stretches, mayHoldCredential: mayHoldCredential(bytes.length) !== 0 };
}
