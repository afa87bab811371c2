import { sharedScanner } from "../refined/word-scanner.js";
import { BORROWED_WEIGHT, createWordTable, type Family } from "./word-table.js";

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

  readonly #borrowers = [...this.families.keys()].filter((family) => this.families[family]!.lender !== undefined);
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
    const small = this.#small;
    const capital = this.#capital;
    const found = this.#found;
    const most = this.#mostRepeats;
    totals.fill(0);
    for (let index = 0; index < this.#foundCount; index++) {
      const entry = found[index]!;
      const times = Math.min(most, small[entry]! + NAME_WEIGHT * capital[entry]!);
      for (let use = starts[entry]!, end = starts[entry + 1]!; use < end; use++) {
        totals[users[use]!]! += times * weights[use]!;
      }
    }
    for (const family of this.#borrowers) totals[family]! += BORROWED_WEIGHT * totals[this.families[family]!.lender!]!;
  }

  /** How much of the text speaks for the first language's markers and for the second's. A marker of both says nothing. */
  compare(first: Float32Array, second: Float32Array): [number, number] {
    let forFirst = 0;
    let forSecond = 0;
    const found = this.#found;
    for (let index = 0; index < this.#foundCount; index++) {
      const entry = found[index]!;
      const lead = first[entry]! - second[entry]!;
      if (lead === 0) continue;
      const capitalWeight = this.#table.letters[entry]! > MOST_NAME_LETTERS ? 1 : NAME_WEIGHT;
      const times = Math.min(this.#mostRepeats, this.#small[entry]! + capitalWeight * this.#capital[entry]!);
      if (lead > 0) forFirst += lead * times;
      else forSecond -= lead * times;
    }
    return [forFirst, forSecond];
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
