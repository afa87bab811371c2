// How a row is named by its text, where its id cannot do that. Users keep these names, so their form is fixed.

const TEXT_ENTRY = /^text\s*=\s*([\da-f]{16})$/i;
const SUFFIXED_ID = /^(.+)~([\da-f]{16})(?:-\d+)?$/s;

function hexOf(textHash: bigint): string {
  return textHash.toString(16).padStart(16, "0");
}

/** The line of a block list that names a text. No id has this form, since every id has a colon. */
export function textEntry(textHash: bigint): string {
  return `text=${hexOf(textHash)}`;
}

export function parseTextEntry(entry: string): bigint | undefined {
  const hex = TEXT_ENTRY.exec(entry)?.[1];
  return hex === undefined ? undefined : BigInt(`0x${hex}`);
}

/**
 * What is added to the id of a row when an earlier row of its source has that id. The text tells them apart wherever
 * the row stands. A source without dedup may keep one text many times, so there `occurrence` counts the id's rows.
 */
export function idSuffix(textHash: bigint, occurrence?: number): string {
  return `~${hexOf(textHash)}${occurrence ? `-${occurrence}` : ""}`;
}

export function parseSuffixedId(id: string): { ownId: string; textHash: bigint } | undefined {
  const [, ownId, hex] = SUFFIXED_ID.exec(id) ?? [];
  return ownId === undefined ? undefined : { ownId, textHash: BigInt(`0x${hex}`) };
}
