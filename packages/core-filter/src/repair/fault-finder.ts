import type { Text } from "@pustaka/core";
import { BINARY } from "../generated/faults.js";
import { type Address, instantiate, type KernelExports } from "../wasm.js";
import {
  DIRECTION_MARK,
  DIVIDER,
  NEVER_NEEDED,
  RIGHT_TO_LEFT,
  SHAPER,
  TAKES_DIVIDERS,
  TAKES_SHAPERS,
} from "./invisible.js";
import { MAC_PUNCTUATION, type Misreadings } from "./misreadings.js";
import { isTrail, lengthFrom } from "./sequences.js";

interface Exports extends KernelExports {
  readonly TEXT: Address;
  reserve(capacity: number): void;
  find(length: number): number;
  restorePunctuation(length: number): number;
  replaceNoBreakSpaces(length: number): number;
}

/** The bits of what assembly/faults/find.ts finds. */
export const FAULTS = { windows: 1, mac: 2, entity: 4, invisible: 8, noBreakSpace: 16 } as const;

const encoder = new TextEncoder();

function describeCharacter(codePoint: number, { windows, mac }: Misreadings): number {
  const character = String.fromCodePoint(codePoint);
  const traits = [
    ...[windows, mac].flatMap(({ bytes }) => [lengthFrom(bytes[codePoint] ?? 0) > 0, isTrail(bytes[codePoint])]),
    MAC_PUNCTUATION.includes(character),
    NEVER_NEEDED.test(character) || character === "\ufeff",
    ...[SHAPER, DIVIDER, DIRECTION_MARK].map((kind) => kind.test(character)),
    ...[TAKES_SHAPERS, TAKES_DIVIDERS, RIGHT_TO_LEFT].map((needs) => needs.test(character)),
    true,
  ];
  return traits.reduce((entry, holds, bit) => entry | (Number(holds) << bit), 0);
}

export interface FaultFinder {
  /** What may be wrong with a text, as a sum of `FAULTS`. Bytes must be valid UTF-8. */
  find(text: Text): number;
  /** Each changes the text last searched, and gives the faults that are left. Undefined means that it gave up. */
  restorePunctuation(): number | undefined;
  replaceNoBreakSpaces(): number | undefined;
  /** That text, valid until the next search. */
  bytes(): Buffer;
}

export function createFaultFinder(misreadings: Misreadings): FaultFinder {
  const imports = { find: { describeCharacter: (codePoint: number) => describeCharacter(codePoint, misreadings) } };
  const kernel = instantiate<Exports>(BINARY, imports);
  let input = new Uint8Array();
  let length = 0;

  function findAgain(newLength: number): number | undefined {
    length = newLength;
    return length < 0 ? undefined : kernel.find(length);
  }

  return {
    find(text) {
      length = typeof text === "string" ? text.length * 3 : text.length;
      if (length >= input.length) {
        const capacity = length + (1 << 16);
        kernel.reserve(capacity);
        input = new Uint8Array(kernel.memory.buffer, kernel.TEXT.value, capacity);
      }
      if (typeof text === "string") length = encoder.encodeInto(text, input).written;
      else input.set(text);
      return kernel.find(length);
    },
    restorePunctuation: () => findAgain(kernel.restorePunctuation(length)),
    replaceNoBreakSpaces: () => findAgain(kernel.replaceNoBreakSpaces(length)),
    bytes: () => Buffer.from(input.buffer, input.byteOffset, length),
  };
}
