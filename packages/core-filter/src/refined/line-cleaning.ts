import { codeSpans, type Span } from "../code-spans.js";
import { type RemainingLines, withoutLines } from "../without-lines.js";
import { mayHoldBbcode, stripBbcode } from "./bbcode.js";
import { type Line, markFurniture, mayBeFurniture } from "./furniture.js";
import type { FurniturePatterns } from "./furniture-patterns.js";
import { sharedScanner } from "./word-scanner.js";

interface LineRules {
  /** Undefined if furniture stays. */
  readonly furniture: FurniturePatterns | undefined;
  readonly bbcode: boolean;
}

export interface CleanedLines extends RemainingLines {
  /** What `removed` counts in. They have no tags, which could hide an address from masking, unless tags were all. */
  readonly lines: readonly string[];
}

const HEADING = /^#{1,6} /;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;

/** For each line, whether any of it lies in one of the spans. */
function markSpannedLines(lines: readonly string[], spans: readonly Span[]): boolean[] {
  let [lineEnd, next] = [-1, 0];
  return lines.map((line) => {
    const lineStart = lineEnd + 1;
    lineEnd = lineStart + line.length;
    while (next < spans.length && spans[next]!.end <= lineStart) next++;
    return next < spans.length && spans[next]!.start < lineEnd;
  });
}

function filledLines(lines: readonly string[], isCode: readonly boolean[]): Line[] {
  return lines.flatMap((line, index) => {
    const text = line.trim();
    const isHeading = !isCode[index] && (HEADING.test(text) || UNDERLINE.test(lines[index + 1] ?? ""));
    return text === "" ? [] : [{ text, isCode: isCode[index]!, isHeading }];
  });
}

/** The rules applied to a whole text. Undefined if they change nothing. */
export function cleanLines(text: string, { furniture, bbcode }: LineRules): CleanedLines | undefined {
  const code = codeSpans(text);
  const stripped = bbcode ? stripBbcode(text, code) : text;
  const original = text.split("\n");
  const lines = stripped === text ? original : stripped.split("\n");
  const marks = furniture ? markFurniture(filledLines(lines, markSpannedLines(original, code)), furniture) : [];
  if (stripped === text && !marks.includes(true)) return undefined;

  let nextMark = 0;
  const remaining = withoutLines(lines, (line, index) =>
    line.trim() === "" ? original[index]!.trim() !== "" : marks[nextMark++] === true,
  );
  return { ...remaining, lines: lines.map((line, index) => (line.trim() === "" ? original[index]! : line)) };
}

/** Positions of the lists that the scanner is given. A word in two lists counts in the later, which asks less of it. */
const AT_START = 1;
const SECTION = 2;
const ANYWHERE = 4;
/** A menu without a telling word has at least this many sections. */
const FEWEST_SECTIONS = 4;

const OPENING_BYTES = 16;
/** The longest line that a rule takes, with room for wide characters and indentation. */
const LONGEST_BYTES = 800;

/** Gives a test that is false for nearly all texts without furniture. It decodes only lines with a telling word. */
function createFurnitureTest(patterns: FurniturePatterns): (text: Uint8Array, bytes: Buffer) => boolean {
  const scanner = sharedScanner();
  const { atStart, sections, inLabels, anywhere } = patterns.telling;
  const inBoth = atStart.filter((word) => sections.includes(word));
  const kinds = scanner.enter(atStart, sections, [...inLabels, ...inBoth], anywhere);
  return (text, bytes) => {
    scanner.scanOnce(text);
    const { hits, hitCount } = scanner;
    let sectionCount = 0;
    let lineStart = 0;
    let lineEnd = -1;
    let isCleared = false;
    for (let hit = 0; hit < 2 * hitCount; hit += 2) {
      const kind = kinds[hits[hit + 1]!];
      if (kind === 0) continue;
      const start = hits[hit]!;
      if (start > lineEnd) {
        lineStart = bytes.lastIndexOf(0x0a, start) + 1;
        lineEnd = bytes.indexOf(0x0a, start);
        if (lineEnd < 0) lineEnd = bytes.length;
        sectionCount = 0;
        isCleared = lineEnd - lineStart > LONGEST_BYTES;
      }
      if (isCleared && lineEnd === bytes.length) break;
      const isInSentence = start - lineStart > OPENING_BYTES && (kind === AT_START || bytes[lineEnd - 1] === 0x2e);
      if (isCleared || (kind !== ANYWHERE && isInSentence) || (kind === SECTION && ++sectionCount < FEWEST_SECTIONS))
        continue;
      if (mayBeFurniture(bytes.toString("utf8", lineStart, lineEnd).trim(), patterns)) return true;
      isCleared = true;
    }
    return false;
  };
}

/** Gives a function that cleans a text in UTF-8. */
export function createLineCleaner({ furniture, bbcode }: LineRules): (text: Uint8Array) => CleanedLines | undefined {
  const mayHoldFurniture = furniture && createFurnitureTest(furniture);
  return (text) => {
    const bytes = Buffer.from(text.buffer, text.byteOffset, text.length);
    const hasTags = bbcode && mayHoldBbcode(bytes);
    if (!hasTags && !mayHoldFurniture?.(text, bytes)) return undefined;
    return cleanLines(bytes.toString(), { furniture, bbcode: hasTags });
  };
}
