// A masked id or URL carries the hash of the unmasked one after a mask, as in `forum:[EMAIL]~kqzbwxahrtmcdo`. So it
// stays distinct, and both forms find the row. The tag has letters alone, which no rule of masking takes for a number.

const LETTERS = 14;
const TAG = new RegExp(String.raw`(?<=\[[A-Z]+\])~([a-z]{${LETTERS}})`);

/** The hash that a masked id or URL carries, if it does. */
export function hashInTag(text: string): bigint | undefined {
  const letters = text.includes("]~") ? TAG.exec(text)?.[1] : undefined;
  if (letters === undefined) return undefined;
  let hash = 0n;
  for (const letter of letters) hash = hash * 26n + BigInt(letter.charCodeAt(0) - 0x61);
  return BigInt.asUintN(64, hash);
}

/** Puts the hash after the first match of `mask`, in place of any that the text carried. */
export function withHashTag(text: string, mask: RegExp, hash: bigint): string {
  const digits = [...hash.toString(26).padStart(LETTERS, "0")];
  const letters = String.fromCharCode(...digits.map((digit) => 0x61 + Number.parseInt(digit, 26)));
  return text.replace(TAG, "").replace(mask, `$&~${letters}`);
}
