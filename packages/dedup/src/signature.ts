export const SIGNATURE_BYTES = 128;
export const SIGNATURE_WORDS = SIGNATURE_BYTES / 4;

/** How often two unrelated one-byte values agree. */
const CHANCE = 1 / 256;

/** The number of bytes on which the signatures that start at these words agree. */
export function countAgreements(left: Uint32Array, leftAt: number, right: Uint32Array, rightAt: number): number {
  let differing = 0;
  for (let word = 0; word < SIGNATURE_WORDS; word++) {
    const difference = left[leftAt + word]! ^ right[rightAt + word]!;
    // Sets the top bit of each byte that is not zero, then counts in four lanes.
    differing += ((((difference & 0x7f7f7f7f) + 0x7f7f7f7f) | difference) & 0x80808080) >>> 7;
  }
  return SIGNATURE_BYTES - (Math.imul(differing, 0x01010101) >>> 24);
}

/** The estimate of Jaccard similarity, less the agreements that chance accounts for. */
export function similarityOf(agreements: number): number {
  return Math.max(0, (agreements / SIGNATURE_BYTES - CHANCE) / (1 - CHANCE));
}

export function agreementsNeeded(threshold: number): number {
  return Math.ceil(SIGNATURE_BYTES * (threshold + (1 - threshold) * CHANCE));
}
