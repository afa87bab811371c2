import { type Misreading, POINTS } from "./misreadings.js";
import { findSequences, type Sequence } from "./sequences.js";

type Found = readonly (Sequence | null)[];

/** With so many sure sequences and no rightly read character, a text is garbled throughout. */
const ENOUGH = 4;

/** The sequences that are mojibake on their own evidence, or with that of the whole ones that they touch. */
function findSure(found: Found): Set<Sequence> {
  const sure = new Set<Sequence>();
  for (let first = 0, next = 1; first < found.length; first = next++) {
    if (!found[first]) continue;
    let { points } = found[first]!;
    const goesOn = (last: Sequence, one: Sequence | null | undefined): boolean =>
      last.state === "whole" && one?.state === "whole" && one.start === last.end;
    for (; goesOn(found[next - 1]!, found[next]); next++) {
      // A stammer such as —é—é—é is no more evidence than its first part.
      const { decoded, points: more } = found[next]!;
      points = decoded === found[next - 1]!.decoded ? Math.max(points, more) : points + more;
    }
    if (points >= POINTS.sure) for (let at = first; at < next; at++) sure.add(found[at]!);
  }
  return sure;
}

/** Cuts the text's sequences where a character stands that was read rightly. */
function stretchesOf(found: Found, isCandidate: (sequence: Sequence, at: number) => boolean): Sequence[][] {
  const stretches: Sequence[][] = [[]];
  for (const [at, sequence] of found.entries()) {
    if (sequence && isCandidate(sequence, at)) stretches.at(-1)!.push(sequence);
    else stretches.push([]);
  }
  return stretches;
}

/**
 * A doubtful sequence is taken for mojibake if a sure one stands near it, with no rightly read character between them,
 * and it resembles the sure ones. In a text that is garbled throughout it need not resemble them.
 */
function chooseMojibake(found: Found): Sequence[] {
  const sure = findSure(found);
  if (sure.size === 0 || sure.size === found.length) return [...sure];
  // Where there is any mojibake, Ã and Â are far likelier to be more of it than to be letters.
  const leads = new Set([0xc2, 0xc3, ...Array.from(sure, ({ lead }) => lead)]);
  const resembles = ({ lead, fits }: Sequence): boolean => fits && leads.has(lead);
  const besideSure = new Set<Sequence>();
  const stretches = stretchesOf(found, (sequence, at) => {
    if (sequence.state === "whole" || sure.has(sequence)) return true;
    const [last, next] = [found[at - 1], found[at + 1]];
    const touches =
      (last?.end === sequence.start && sure.has(last)) || (next?.start === sequence.end && sure.has(next));
    if (touches && sequence.state === "damaged" && sequence.lead >= 0xe0) {
      besideSure.add(sequence);
      return true;
    }
    // Ð and Ñ start the letters of Cyrillic, in which one letter can be a word.
    const mayStandAlone = sequence.state === "damaged" || sequence.lead === 0xd0 || sequence.lead === 0xd1;
    return resembles(sequence) && (mayStandAlone || (touches && sequence.lead > 0xc5));
  });
  if (stretches.length === 1 && sure.size >= Math.min(ENOUGH, found.length / 2)) return stretches[0]!;
  return stretches
    .filter((stretch) => stretch.some((sequence) => sure.has(sequence)))
    .flatMap((stretch) =>
      stretch.filter((sequence) => sure.has(sequence) || besideSure.has(sequence) || resembles(sequence)),
    );
}

function wholeLengthOf(sequences: readonly Sequence[]): number {
  return sequences.reduce((sum, { start, end, state }) => sum + (state === "whole" ? end - start : 1), 0);
}

/** Undoes one misreading: of those given, the one that explains the most characters. */
export function repairMojibake(text: string, misreadings: readonly Misreading[]): string {
  const chosen = misreadings
    .map((misreading) => chooseMojibake(findSequences(text, misreading)))
    .reduce((best, other) => (wholeLengthOf(other) > wholeLengthOf(best) ? other : best));
  let repaired = "";
  let from = 0;
  for (const { start, end, decoded } of chosen) {
    repaired += text.slice(from, start) + decoded;
    from = end;
  }
  return repaired + text.slice(from);
}
