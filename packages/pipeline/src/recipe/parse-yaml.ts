import { parseDocument } from "yaml";

/** No setting of a recipe is nested a quarter as deep, and every step that follows walks the data by recursion. */
const DEEPEST = 32;
const MOST_VALUES = 1_000_000;

/** Refuses data that could not be copied or hashed: aliases can make it endless, or huge from a few lines. */
export function requirePlainTree(data: unknown): void {
  let values = 0;
  const visit = (value: unknown, holders: readonly unknown[], path: readonly string[]): void => {
    if (++values > MOST_VALUES) throw new Error("it has over a million values once its aliases are written out.");
    if (value === null || typeof value !== "object") return;
    if (holders.includes(value)) throw new Error(`${path.join(".")} is an alias of a value that contains it.`);
    if (holders.length > DEEPEST) throw new Error(`${path[0]} is nested more than ${DEEPEST} levels deep.`);
    const inside = [...holders, value];
    for (const [key, inner] of Object.entries(value)) visit(inner, inside, [...path, key]);
  };
  visit(data, [], []);
}

/** Windows PowerShell writes UTF-16 with a byte order mark, which YAML allows. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text. Save it as UTF-8.");
  }
}

/** Throws an Error whose message names the cause, and can follow the file's name. */
export function parseYaml(bytes: Uint8Array): unknown {
  const document = parseDocument(decode(bytes), { merge: true, stringKeys: true });
  // The library only warns of an unknown tag, and leaves it out: `input: !old.jsonl` would become an empty text.
  const [problem] = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (problem?.code === "RESOURCE_EXHAUSTION") throw new Error(`it is nested more than ${DEEPEST} levels deep.`);
  if (problem) throw problem;
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: 10_000 });
  } catch (error) {
    throw error instanceof RangeError ? new Error("an alias after << merges a mapping into itself.") : error;
  }
  requirePlainTree(data);
  return data;
}
