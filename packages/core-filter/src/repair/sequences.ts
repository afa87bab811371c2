import { type Misreading, POINTS } from "./misreadings.js";

/** A stretch of a text that may be one character of UTF-8, misread. */
export interface Sequence {
  readonly start: number;
  readonly end: number;
  /** Its first byte. */
  readonly lead: number;
  readonly decoded: string;
  readonly points: number;
  /** `whole`: all its bytes are there. `damaged`: one is lost or has become a space. `bare`: only the lead is left. */
  readonly state: "whole" | "damaged" | "bare";
  /** False if its character would be out of place, such as a Chinese one at the end of a French word. */
  readonly fits: boolean;
}

const NO_BREAK_SPACE = 0xa0;
const AROUND = 200;
const UNKNOWN = "\ufffd";
const SMALLEST = [0, 0, 0x80, 0x800, 0x10000];
/** Emoji are added every year, so an older Node does not know them all. */
const UNASSIGNED = /(?![\u{1f000}-\u{1faff}])[\p{Cn}\p{Cs}]/u;
/** Controls, phonetic signs, combining accents, small scripts and the rarest ideographs, but no alphabet's letters. */
const RARE = /(?![ɓɔɖɗəɛɣɲʋʻʼ])[\x80-\x9f\u0250-\u036f\u0700-\u074f\u07c0-\u089f\u3200-\u4dff\p{Co}]|[\ufe20-\ufe2f]/u;
const OTHER_SCRIPT = /[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u;
const LATIN_LETTER = /[A-Za-z]/;

export function isTrail(byte: number | undefined): boolean {
  return (byte! & 0xc0) === 0x80;
}

/** 0 for a byte that starts no character. */
export function lengthFrom(lead: number): number {
  if (lead < 0xc2 || lead > 0xf4) return 0;
  return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

function decode(bytes: readonly number[]): string | undefined {
  let codePoint = bytes[0]! & (0x7f >> bytes.length);
  for (let at = 1; at < bytes.length; at++) codePoint = (codePoint << 6) | (bytes[at]! & 0x3f);
  if (codePoint < SMALLEST[bytes.length]! || codePoint > 0x10ffff) return undefined;
  const character = String.fromCodePoint(codePoint);
  return UNASSIGNED.test(character) ? undefined : character;
}

/** The character that lacks one of the code page's unused bytes, if only one is likely. `place` is where that was. */
function guess(known: readonly number[], place: number | undefined, { unused }: Misreading): string {
  if (known.length + 1 !== lengthFrom(known[0]!)) return UNKNOWN;
  if (known[0] === 0xe2 && known[1] === 0x80) return "”";
  if (known[0] === 0xe2 && known[1] === 0xa4) return "❤";
  if (known[0] === 0xef && known[1] === 0xb8) return "\ufe0f";
  const likely = new Set<string>();
  for (let at = place ?? 1; at <= (place ?? known.length); at++) {
    for (const byte of unused) {
      const character = decode(known.toSpliced(at, 0, byte));
      if (character !== undefined && !RARE.test(character)) likely.add(character);
    }
  }
  return likely.size === 1 ? [...likely][0]! : UNKNOWN;
}

function touchesLatin(text: string, start: number, end: number): boolean {
  return LATIN_LETTER.test(text.charAt(start - 1) + text.charAt(end));
}

/** Whether the words beside it are in the script of this character, which is not Latin. */
function isAmongItsScript(decoded: string, text: string, start: number, end: number): boolean {
  if (!OTHER_SCRIPT.test(decoded)) return false;
  const block = decoded.charCodeAt(0) >> 7;
  return [start - 3, start - 2, end + 1, end + 2].some((at) => text.charCodeAt(at) >> 7 === block);
}

function readWhole(text: string, start: number, bytes: number[], misreading: Misreading): Sequence | undefined {
  const decoded = decode(bytes);
  if (decoded === undefined) return undefined;
  const end = start + bytes.length;
  const [before, lead] = [text.slice(Math.max(0, start - 2), start), text[start]!];
  const isRare = RARE.test(decoded);
  const fits = !isRare && !(OTHER_SCRIPT.test(decoded) && touchesLatin(text, start, end));
  const around = (): string => text.slice(Math.max(0, start - AROUND), end + AROUND);
  const [trails, after] = [text.slice(start + 1, end), text.slice(end, end + 2)];
  let points = misreading.pointsOf({ before, lead, trails, after, around });
  if (points === undefined) return undefined;
  if (/[a-z]$/.test(before) && /\p{Lu}/u.test(lead)) points = POINTS.sure;
  else if (isRare) points = Math.min(points, POINTS.ordinary);
  else if (!fits && points < POINTS.sure) points = POINTS.none;
  else if (points === POINTS.ordinary && isAmongItsScript(decoded, text, start, end)) points = POINTS.sure;
  return { start, end, lead: bytes[0]!, decoded, points, state: "whole", fits };
}

/** Ã and a space, which was à. Where runs of spaces were shortened, that space is also the one after the word. */
function readGrave(text: string, start: number, keepsSpaces: boolean): Sequence {
  const [before, after] = [text.charAt(start - 1), text.slice(start + 2, start + 7)];
  const isInWord = before === "" || /\P{L}/u.test(before) ? /^(?:s\b|qu[ei]l)/.test(after) : false;
  const takesSpace = keepsSpaces || isInWord || /^[ .,\n]|^$/.test(after);
  const fits = !/\p{Lu}/u.test(before) || after[0] === " " || (keepsSpaces && /^[a-z]/.test(after));
  // Portuguese and Vietnamese words in capitals end in Ã, and any number of spaces may follow them.
  const isSure = /[a-z]/.test(before) || (!/\p{Lu}/u.test(before) && /^ (?! )/.test(after));
  const end = Math.min(text.length, start + (takesSpace ? 2 : 1));
  return { start, end, lead: 0xc3, decoded: "à", points: isSure ? POINTS.sure : POINTS.none, state: "damaged", fits };
}

function readDamaged(text: string, start: number, misreading: Misreading, keepsSpaces: boolean): Sequence {
  const lead = misreading.bytes[text.charCodeAt(start)]!;
  const isSpace = (at: number): boolean => at === text.length || text[at] === " ";
  if (lead === 0xc3 && isSpace(start + 1)) return readGrave(text, start, keepsSpaces);
  const isPunctuation = text.startsWith("â€", start) || text.startsWith("â\x80", start);
  const known = [lead];
  let lostPlace: number | undefined;
  let shown = 0;
  let end = start + 1;
  for (; end - start < lengthFrom(lead) && end <= text.length; end++) {
    const byte = misreading.bytes[text.charCodeAt(end)];
    if (isTrail(byte)) shown = known.push(byte!);
    else if (isSpace(end) && !isPunctuation) known.push(NO_BREAK_SPACE);
    else if (text[end] === UNKNOWN || text[end] === "?") lostPlace = end - start;
    else break;
  }
  const isMarked = lostPlace !== undefined;
  let decoded = known.length === lengthFrom(lead) ? decode(known) : undefined;
  // Ñ and a space would be a letter that only Church Slavonic has, and after an emoji a space is usual.
  const isRealSpace = lead === 0xd1 || (lead === 0xf0 && text[end - 1] === " " && text[end] !== " ");
  if (decoded === undefined || RARE.test(decoded) || isRealSpace) {
    for (; known.at(-1) === NO_BREAK_SPACE && isSpace(end - 1); end--) known.pop();
    decoded = guess(known, lostPlace, misreading);
  }
  end = Math.min(end, text.length);
  // A later conversion to straight quotes has hit the last byte of a dash.
  if (isPunctuation && text[end] === '"' && !isMarked) [decoded, end] = ["–", end + 1];

  const before = text.charAt(start - 1);
  const isSpaceAfterWord = lead === 0xc2 && decoded === "\xa0" && /[a-z\d.,:;!?)]/.test(before);
  const endsEmoji = decoded === "\ufe0f" && before > "\x7f";
  const isSure = isSpaceAfterWord || endsEmoji || (isPunctuation && !/[\u0100-\u017f]/.test(text.charAt(end)));
  const fits = lead <= 0xc5 ? lead === 0xc2 || !/[A-Z]/.test(before) : !touchesLatin(text, start, end);
  const state = shown > 0 || (lengthFrom(lead) === 2 && (isMarked || known.length === 2)) ? "damaged" : "bare";
  return { start, end, lead, decoded, points: isSure ? POINTS.sure : POINTS.none, state, fits };
}

const NOT_ASCII = /[^\0-\x7f]/g;

/** Every sequence of the text in order, with a null for each run of other characters that are not ASCII. */
export function findSequences(text: string, misreading: Misreading): (Sequence | null)[] {
  const { bytes, unused } = misreading;
  const found: (Sequence | null)[] = [];
  let keepsSpaces: boolean | undefined;
  for (NOT_ASCII.lastIndex = 0; NOT_ASCII.test(text); ) {
    const start = NOT_ASCII.lastIndex - 1;
    const seen = [bytes[text.charCodeAt(start)]!];
    const length = lengthFrom(seen[0]!);
    for (let at = start + 1; seen.length < length && isTrail(bytes[text.charCodeAt(at)]); at++) {
      seen.push(bytes[text.charCodeAt(at)]!);
    }
    let sequence = seen.length === length ? readWhole(text, start, seen, misreading) : undefined;
    if (seen.length < length && unused.length > 0) {
      keepsSpaces ??= text.includes("Ã  ");
      sequence = readDamaged(text, start, misreading, keepsSpaces);
    }
    if (sequence) NOT_ASCII.lastIndex = sequence.end;
    if (sequence || found.at(-1) !== null) found.push(sequence ?? null);
  }
  return found;
}
