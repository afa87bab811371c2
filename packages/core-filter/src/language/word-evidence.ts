import { sharedScanner } from "../refined/word-scanner.js";
import { createWordTable, type Family, type Member } from "./word-table.js";

/** A word that starts with a capital or a digit is most often a name or a number, which belong to no language. */
const NAME_WEIGHT = 0.2;
/** Initials and short names look like markers: Wang, Jo, KA. Longer ones are months, countries and the like. */
const MOST_NAME_LETTERS = 4;
/** One word, however often it is repeated, is weak evidence. It counts this often, and once more for so many words. */
const MOST_REPEATS = 1.5;
const WORDS_PER_REPEAT = 128;

/** Counts the words of each language in one text at a time. */
export class WordEvidence {
  readonly #scanner = sharedScanner();
  readonly #table = createWordTable(this.#scanner);
  readonly families: readonly Family[] = this.#table.families;
  /** For each family, the weight of its words in the text. */
  readonly totals = new Float64Array(this.families.length);
  /** The length of the text in words, with names counting for less. */
  words = 0;

  readonly #small = new Uint32Array(this.#scanner.mostEntries);
  readonly #capital = new Uint32Array(this.#scanner.mostEntries);
  /** The entries that the text holds. */
  readonly #found = new Uint32Array(this.#scanner.mostEntries);
  #foundCount = 0;
  #mostRepeats = 0;

  read(text: Uint8Array): void {
    const scanner = this.#scanner;
    scanner.scanOnce(text);
    this.words = scanner.smallWords + NAME_WEIGHT * (scanner.words - scanner.smallWords);
    this.#mostRepeats = MOST_REPEATS + this.words / WORDS_PER_REPEAT;
    this.#countHits(text);
    const { starts, users, weights } = this.#table;
    const { totals } = this;
    totals.fill(0);
    for (let index = 0; index < this.#foundCount; index++) {
      const entry = this.#found[index]!;
      const times = this.#timesOf(entry, NAME_WEIGHT);
      for (let use = starts[entry]!, end = starts[entry + 1]!; use < end; use++) {
        totals[users[use]!]! += times * weights[use]!;
      }
    }
  }

  /** How much of the text speaks for the first language and for the second. A marker of both says nothing. */
  compare(first: Member, second: Member): [number, number] {
    let forFirst = 0;
    let forSecond = 0;
    const { isMarker, letters } = this.#table;
    for (let index = 0; index < this.#foundCount; index++) {
      const entry = this.#found[index]!;
      if (isMarker[entry] === 0) continue;
      const lead = (first.markers.get(entry) ?? 0) - (second.markers.get(entry) ?? 0);
      const times = this.#timesOf(entry, letters[entry]! > MOST_NAME_LETTERS ? 1 : NAME_WEIGHT);
      if (lead > 0) forFirst += lead * times;
      else forSecond -= lead * times;
    }
    return [forFirst, forSecond];
  }

  #timesOf(entry: number, capitalWeight: number): number {
    return Math.min(this.#mostRepeats, this.#small[entry]! + capitalWeight * this.#capital[entry]!);
  }

  #countHits(text: Uint8Array): void {
    const { hits, hitCount } = this.#scanner;
    const small = this.#small;
    const capital = this.#capital;
    const found = this.#found;
    for (let index = 0; index < this.#foundCount; index++) small[found[index]!] = capital[found[index]!] = 0;
    let count = 0;
    for (let hit = 0; hit < 2 * hitCount; hit += 2) {
      const entry = hits[hit + 1]!;
      // Both are 1 where the difference is negative, without a branch that could not be predicted.
      const isCapital = (text[hits[hit]!]! - 0x61) >>> 31;
      const isNew = ((small[entry]! | capital[entry]!) - 1) >>> 31;
      found[count] = entry;
      count += isNew;
      small[entry]! += 1 - isCapital;
      capital[entry]! += isCapital;
    }
    this.#foundCount = count;
  }
}

let shared: WordEvidence | undefined;

/** A thread makes the table once. */
export function sharedEvidence(): WordEvidence {
  shared ??= new WordEvidence();
  return shared;
}
