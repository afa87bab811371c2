import { GROUP, LEADER, LINK_WORDS, type LinkReader } from "./links.js";
import type { Outcome } from "./outcome.js";
import { ID_KIND, kindOfLabel, rowOfLabel } from "./partition-keys.js";
import type { RankedPart } from "./plan.js";
import type { Scratch } from "./scratch.js";

// A published id names one row, so of the rows of a source that share an id, all but the first get a suffix. Filters,
// blocks and dedup have no say in which is the first. Otherwise blocking an id would hand it to the next row.

/** A repeat is a row, two words of its text's hash, and which occurrence of the id it is if its suffix says that. */
export const REPEAT_WORDS = 4;

/** In a keyed source, rows with one id are versions of one row. */
function visitRepeats(part: RankedPart, links: Uint32Array, visit: (row: number, group: number) => void): void {
  if (part.mode === "keyed") return;
  for (let at = 0; at < links.length; at += LINK_WORDS) {
    const row = rowOfLabel(links[at]!);
    if (kindOfLabel(links[at]!) === ID_KIND && links[at + LEADER] !== part.firstRank + row) {
      visit(row, links[at + GROUP]!);
    }
  }
}

/** For each row of a part, how many earlier rows of its source have its id. Parts must be asked for in turn. */
export type RepeatCounter = (part: RankedPart) => Uint32Array;

export function createRepeatCounter(links: LinkReader): RepeatCounter {
  let seen: Uint32Array | undefined;
  return (part) => {
    const counts = new Uint32Array(part.rows);
    visitRepeats(part, links.read(part), (row, group) => {
      seen ??= new Uint32Array(links.groups);
      counts[row] = ++seen[group]!;
    });
    return counts;
  };
}

/** Each part of a source must come once, in turn. A group's first word of scratch counts its repeats. */
export function recordRepeats({ part, index, repeats }: Outcome, links: Uint32Array, scratch: Scratch): void {
  visitRepeats(part, links, (row, group) => {
    let occurrence = 0;
    if (part.mode === false) {
      scratch.set(group * 2, scratch.get(group * 2) + 1);
      occurrence = scratch.get(group * 2) + 1;
    }
    repeats.push(row);
    repeats.append(index.textHashes, row * 2, 2);
    repeats.push(occurrence);
  });
}
