import { BINARY } from "../generated/candidates.js";
import { type Address, instantiate, type KernelExports } from "../wasm.js";

interface Exports extends KernelExports {
  readonly TEXT: Address;
  reserve(capacity: number): void;
  addLabel(length: number): void;
  addSecretName(length: number): void;
  begin(length: number): void;
  find(from: number): number;
  candidateEnd(): number;
  mayHoldSecret(): number;
}

export interface Stretch {
  start: number;
  end: number;
}

/** Visible characters that are read on each side of a candidate: enough for an address or a rule's context. */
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

const watched = new WeakSet<readonly string[]>();

/** Makes the search also find short numbers after these labels, and values after these names. More of them do no harm. */
export function watchFor(labels: readonly string[], secretNames: readonly string[]): void {
  if (watched.has(labels)) return;
  watched.add(labels);
  for (const label of labels) load(Buffer.from(label)).addLabel(Buffer.byteLength(label));
  for (const name of secretNames) load(Buffer.from(name)).addSecretName(Buffer.byteLength(name));
}

/** Whether a character starts here that is no space. Those of a few blocks with wide spaces in them do not count. */
function startsVisible(bytes: Uint8Array, index: number): boolean {
  const byte = bytes[index]!;
  if (byte < 0xc3) return byte > 0x20 && byte < 0x80;
  const next = bytes[index + 1]!;
  return !((byte === 0xe2 || byte === 0xe3) && next <= 0x81) && !(byte === 0xef && next === 0xbb);
}

/** Stops at `limit` or at the start of a character. */
function widen(bytes: Uint8Array, from: number, step: 1 | -1, limit: number): number {
  let index = from;
  for (let left = MARGIN; index !== limit; index += step) {
    if (startsVisible(bytes, index) && --left === 0) break;
  }
  return index;
}

export interface Candidates {
  /** Those that hold an at sign, a long number or a labelled one, in order and apart. */
  readonly stretches: Stretch[];
  readonly mayHoldSecret: boolean;
}

export function findCandidates(bytes: Uint8Array): Candidates {
  const { begin, find, candidateEnd, mayHoldSecret } = load(bytes);
  begin(bytes.length);
  const stretches: Stretch[] = [];
  for (let found = find(0); found >= 0; ) {
    const last = stretches.at(-1);
    const start = last && last.end >= found ? last.end : widen(bytes, found, -1, last?.end ?? 0);
    const end = widen(bytes, candidateEnd(), 1, bytes.length);
    if (last && start === last.end) last.end = end;
    else stretches.push({ start, end });
    found = find(candidateEnd());
  }
  return { stretches, mayHoldSecret: mayHoldSecret() !== 0 };
}
