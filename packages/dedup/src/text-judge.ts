import { Bits } from "./arrays.js";
import { GROUP, LEADER, LINK_WORDS, visitRows } from "./links.js";
import { DUPLICATE, KEPT, NEAR_DUPLICATE, type Outcome } from "./outcome.js";
import { BAND_KIND, ID_KIND, kindOfLabel, TEXT_KIND } from "./partition-keys.js";
import type { Scratch } from "./scratch.js";
import type { SignatureStore } from "./signature-store.js";

/**
 * Pages made from one template fill a band's group with rows that are alike but no duplicates. Comparing with only so
 * many keeps the work linear. A real pair among them also meets in the bands that come from their own words.
 */
export const MOST_HEIRS = 64;

const NONE = -1;

export interface TextJudgeOptions {
  rows: number;
  groups: number;
  agreementsNeeded: number;
  scratch: Scratch;
  signatures: SignatureStore;
}

/**
 * Exact and near dedup: a row is dropped only against a row that was kept.
 *
 * A group's kept rows are its leader, which takes one bit, and its heirs: later members that stayed too. Few groups
 * have heirs. Two words of scratch a group say how many it has, and where their ranks are.
 */
export class TextJudge {
  readonly #kept: Bits;
  readonly #hasHeirs: Bits;
  readonly #heirs = new Uint32Array(MOST_HEIRS);
  readonly #options: TextJudgeOptions;
  readonly #heapStart: number;
  #heapUsed = 0;

  constructor(options: TextJudgeOptions) {
    this.#options = options;
    this.#kept = new Bits(options.rows);
    this.#hasHeirs = new Bits(options.rows);
    this.#heapStart = options.groups * 2;
  }

  /** Drops the part's duplicates, and remembers the rows that stay. Parts come in turn. */
  judge(outcome: Outcome, links: Uint32Array): void {
    const { part, fates } = outcome;
    for (let row = 0; row < part.rows; row++) if (fates[row] === KEPT) this.#kept.add(part.firstRank + row);
    const canDrop = part.mode !== false && !part.frozen;
    visitRows(links, (row, start, end) => {
      if (fates[row] !== KEPT) return;
      const rank = part.firstRank + row;
      const dropped =
        canDrop &&
        (this.#loseToCopy(outcome, row, links, start, end) ||
          (part.mode === "near" && this.#loseToSimilar(outcome, row, links, start, end)));
      if (dropped) this.#kept.delete(rank);
      else for (let at = start; at < end; at += LINK_WORDS) this.#addHeir(links, at, rank);
    });
  }

  /** Names the survivors of a frozen part's duplicates, where they still exist. All parts must have been judged. */
  findSurvivors(outcome: Outcome, links: Uint32Array): void {
    visitRows(links, (row, start, end) => {
      if (outcome.fates[row] === DUPLICATE) this.#loseToCopy(outcome, row, links, start, end);
      else if (outcome.fates[row] === NEAR_DUPLICATE) this.#loseToSimilar(outcome, row, links, start, end);
    });
  }

  #loseToCopy(outcome: Outcome, row: number, links: Uint32Array, start: number, end: number): boolean {
    for (let at = start; at < end; at += LINK_WORDS) {
      if (kindOfLabel(links[at]!) !== TEXT_KIND) continue;
      const leader = links[at + LEADER]!;
      if (this.#kept.has(leader)) outcome.lose(row, DUPLICATE, leader);
      else if (this.#readHeirs(links, at) > 0) outcome.lose(row, DUPLICATE, this.#heirs[0]!);
      else return false;
      return true;
    }
    return false;
  }

  /** The earliest match wins, so the order of the links, which follows the partitions, does not matter. */
  #loseToSimilar(outcome: Outcome, row: number, links: Uint32Array, start: number, end: number): boolean {
    const { signatures, agreementsNeeded } = this.#options;
    let survivor = NONE;
    let survivorAgreements = 0;
    const consider = (rank: number): void => {
      if (survivor !== NONE && rank >= survivor) return;
      const agreements = signatures.agreements(outcome.part, outcome.index, row, rank);
      if (agreements < agreementsNeeded) return;
      survivor = rank;
      survivorAgreements = agreements;
    };
    for (let at = start; at < end; at += LINK_WORDS) {
      const leader = links[at + LEADER]!;
      if (kindOfLabel(links[at]!) !== BAND_KIND) continue;
      if (this.#kept.has(leader)) consider(leader);
      if (survivor !== NONE && leader >= survivor) continue;
      const count = this.#readHeirs(links, at);
      for (let heir = 0; heir < count; heir++) consider(this.#heirs[heir]!);
    }
    if (survivor !== NONE) outcome.lose(row, NEAR_DUPLICATE, survivor, survivorAgreements);
    return survivor !== NONE;
  }

  #countHeirs(links: Uint32Array, at: number): number {
    return this.#hasHeirs.has(links[at + LEADER]!) ? this.#options.scratch.get(links[at + GROUP]! * 2) : 0;
  }

  /** Puts the heirs of a link's group in `#heirs`, and returns their number. */
  #readHeirs(links: Uint32Array, at: number): number {
    const { scratch } = this.#options;
    const count = this.#countHeirs(links, at);
    if (count > 0)
      scratch.read(this.#heapStart + scratch.get(links[at + GROUP]! * 2 + 1), this.#heirs.subarray(0, count));
    return count;
  }

  #addHeir(links: Uint32Array, at: number, rank: number): void {
    const { scratch } = this.#options;
    const leader = links[at + LEADER]!;
    if (leader === rank || kindOfLabel(links[at]!) === ID_KIND) return;
    const count = this.#countHeirs(links, at);
    // Of equal texts, only the first that stays is ever named.
    if (kindOfLabel(links[at]!) === TEXT_KIND ? count > 0 || this.#kept.has(leader) : count === MOST_HEIRS) return;

    const head = links[at + GROUP]! * 2;
    // A list is full at each power of two, and then moves to a place of twice the size.
    if ((count & (count - 1)) === 0) {
      this.#readHeirs(links, at);
      for (let heir = 0; heir < count; heir++) scratch.set(this.#heapStart + this.#heapUsed + heir, this.#heirs[heir]!);
      scratch.set(head + 1, this.#heapUsed);
      this.#heapUsed += Math.max(1, count * 2);
    }
    scratch.set(this.#heapStart + scratch.get(head + 1) + count, rank);
    scratch.set(head, count + 1);
    this.#hasHeirs.add(leader);
  }
}
