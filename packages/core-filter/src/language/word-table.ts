import type { WordScanner } from "../refined/word-scanner.js";
import { LANGUAGES } from "./find-language.js";

/** A language, with the entries of the words that divide it from its neighbours. */
export interface Member {
  readonly code: string;
  /** What each such word counts for. */
  readonly markers: ReadonlyMap<number, number>;
}

/** Languages that are each other's neighbours. Most families have one member. */
export interface Family {
  readonly members: readonly Member[];
  /** The position of the family from which it borrows words. */
  readonly lender: number | undefined;
}

/** The families that use a word stand from `starts[entry]` up to `starts[entry + 1]`, each with the word's weight for it. */
export interface WordTable {
  readonly families: readonly Family[];
  readonly starts: Uint32Array;
  readonly users: Uint16Array;
  readonly weights: Float32Array;
  /** For each entry, as `WordScanner.enterText` gives it. */
  readonly letters: Uint8Array;
  /** For each entry, 1 if it is among the markers of any member. */
  readonly isMarker: Uint8Array;
}

/** By a word's letters. A short word occurs by chance in any language, and a character is a fraction of a word. */
const WEIGHT_BY_LETTERS = [0.4, 0.6, 0.6, 0.85, 1, 1];
const LONG_WORD_WEIGHT = 1.6;
/** A word in many lists is likely to belong to other languages too, whose lists lack it. */
const SHARING_POWER = -0.2;
/** A language gets this much for a word that it borrows, so it wins only where its own words are frequent. */
const BORROWED_WEIGHT = 0.66;
const PREFERRED_WEIGHT = 0.3;

function groupIntoFamilies(): string[][] {
  return [...LANGUAGES].flatMap(([code, { neighbours = [] }]) =>
    neighbours.some((other) => other < code) ? [] : [[code, ...neighbours]],
  );
}

/** Enters the words of all languages, since a text has to be weighed against each of them. */
export function createWordTable(scanner: WordScanner): WordTable {
  const letters = new Uint8Array(scanner.mostEntries);
  const isMarker = new Uint8Array(scanner.mostEntries);
  const enter = (list = ""): Uint32Array => scanner.enterText(list, letters);
  const codes = groupIntoFamilies();
  const lists: Uint32Array[][] = codes.map(() => []);
  const families = codes.map((ofFamily, family): Family => {
    const members = ofFamily.map((code): Member => {
      const data = LANGUAGES.get(code)!;
      const [words, markers, preferred] = [enter(data.words), enter(data.markers), enter(data.preferred)];
      lists[family]!.push(words, markers, preferred);
      const weighed = new Map<number, number>();
      for (const entry of preferred) weighed.set(entry, PREFERRED_WEIGHT);
      for (const entry of markers) weighed.set(entry, 1);
      for (const entry of weighed.keys()) isMarker[entry] = 1;
      return { code, markers: weighed };
    });
    const { borrowsFrom } = LANGUAGES.get(ofFamily[0]!)!;
    return {
      members,
      lender: borrowsFrom === undefined ? undefined : codes.findIndex((all) => all.includes(borrowsFrom)),
    };
  });
  return { families, letters, isMarker, ...indexByEntry(families, lists, letters, scanner.entryCount) };
}

function indexByEntry(
  families: readonly Family[],
  lists: readonly (readonly Uint32Array[])[],
  letters: Uint8Array,
  entryCount: number,
): Pick<WordTable, "starts" | "users" | "weights"> {
  const listsOf = ({ lender }: Family, family: number): Uint32Array[] => [
    ...lists[family]!,
    ...(lender === undefined ? [] : lists[lender]!),
  ];
  const most = families.flatMap(listsOf).reduce((sum, list) => sum + list.length, 0);
  // Each use of a word by a family, in the order of the families.
  const [entryOf, familyOf, isOwn] = [new Uint32Array(most), new Uint16Array(most), new Uint8Array(most)];
  const lastUser = new Int16Array(entryCount + 1).fill(-1);
  const owners = new Uint16Array(entryCount + 1);
  const starts = new Uint32Array(letters.length + 2);
  let count = 0;
  for (let family = 0; family < families.length; family++) {
    for (const [position, list] of listsOf(families[family]!, family).entries()) {
      const own = Number(position < lists[family]!.length);
      for (let index = 0; index < list.length; index++) {
        const entry = list[index]!;
        if (lastUser[entry] === family) continue;
        lastUser[entry] = family;
        owners[entry]! += own;
        starts[entry + 2]!++;
        entryOf[count] = entry;
        familyOf[count] = family;
        isOwn[count++] = own;
      }
    }
  }
  for (let entry = 2; entry <= entryCount + 2; entry++) starts[entry]! += starts[entry - 1]!;
  // Rules may enter more words later, and those belong to no family.
  starts.fill(count, entryCount + 2);
  const bySharing = families.map((_, others) => (others + 1) ** SHARING_POWER);
  const [users, weights] = [new Uint16Array(count), new Float32Array(count)];
  for (let use = 0; use < count; use++) {
    const entry = entryOf[use]!;
    const place = starts[entry + 1]!++;
    const weight = (WEIGHT_BY_LETTERS[letters[entry]!] ?? LONG_WORD_WEIGHT) * bySharing[owners[entry]! - 1]!;
    users[place] = familyOf[use]!;
    weights[place] = isOwn[use] ? weight : weight * BORROWED_WEIGHT;
  }
  return { starts, users, weights };
}
