// JSON as columns hold it, which includes what Python writes: NaN, and the single quotes of a list saved to CSV.

const TOKEN =
  /"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'|-?(?:(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|Infinity)|[[\]{}:,]|[ \t\r\n]+|[tT]rue|[fF]alse|null|None|NaN|nan/sy;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|x[\da-f]{2}|.)/gs;
const CONTROLS: Readonly<Record<string, string>> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

export function isString(token: string): boolean {
  return token[0] === '"' || token[0] === "'";
}

export function isSpace(token: string): boolean {
  return token[0]! <= " ";
}

/** The tokens of a string, a list or an object, or of one on each line. Joined, they are the text. Else undefined. */
export function jsonTokensOf(text: string): string[] | undefined {
  if (!/^\s*[[{"]/.test(text)) return undefined;
  const tokens: string[] = [];
  let depth = 0;
  let outline = "";
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length; ) {
    const token = TOKEN.exec(text)?.[0];
    if (token === undefined) return undefined;
    tokens.push(token);
    if (isSpace(token)) continue;
    if (depth === 0 && outline !== "") {
      if (token !== "{") return undefined;
      outline += ",";
    }
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    outline += "[]{}:,".includes(token) ? token : '""';
  }
  try {
    JSON.parse(`[${outline}]`);
    return tokens;
  } catch {
    return undefined;
  }
}

function characterOf(sequence: string): string {
  if (sequence.length > 2) return String.fromCodePoint(Number.parseInt(sequence.slice(2), 16));
  return CONTROLS[sequence[1]!] ?? sequence[1]!;
}

export function decodeString(token: string): string {
  return token.slice(1, -1).replace(ESCAPE, characterOf);
}

/** Writes a string with the quotes of `token`, and escapes the characters that it escapes, in the same way. */
export function encodeLike(token: string, value: string): string {
  const sequences = new Map(token.match(ESCAPE)?.map((sequence) => [characterOf(sequence), sequence]));
  // A string that holds JSON gains quotes where a number in it is masked.
  if (!sequences.has(token[0]!)) sequences.set(token[0]!, `\\${token[0]}`);
  const encode = (character: string): string =>
    sequences.get(character) ?? (character.length === 2 ? character.split("").map(encode).join("") : character);
  return token[0] + Array.from(value, encode).join("") + token[0];
}
