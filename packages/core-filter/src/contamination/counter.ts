import { WHOLE } from "../script-sizes.js";
import {
  areTelling,
  eachOpening,
  fewestWords,
  keyOf,
  LEAST_QUESTION_SIZE,
  PASSAGE,
  QUESTION_WITH_ANSWER,
  QUESTION_WITH_CHOICES,
} from "./keys.js";
import { StoredIndex } from "./stored-index.js";
import { endOfRun, TermReader, type Terms } from "./terms.js";

/** Room before a choice for its label, and for words such as "Choose one answer". */
const LARGEST_GAP = 5 * WHOLE;

/** Gives a function that counts the places in a text, in UTF-8, where a match with the index starts. */
export function createContaminationCounter(stored: Uint8Array): (text: Uint8Array) => number {
  const index = new StoredIndex(stored);
  const runSize = index.words * WHOLE;
  const leastSize = fewestWords(index.words) * WHOLE;
  const reader = new TermReader();

  /** The ends of the indexed runs from `start` whose sizes lie between the two, the longest first. */
  function endsOfKeys(seed: number, terms: Terms, start: number, least: number, most: number): number[] {
    const ends: number[] = [];
    const first = endOfRun(terms, start, least);
    for (let end = Math.min(endOfRun(terms, start, most), terms.hashes.length); end >= first; end--) {
      if (index.has(keyOf(seed, terms.hashes, start, end))) ends.push(end);
    }
    return ends;
  }

  /** The choices may come in any order. A long one is a passage, and needs no question. */
  function choicesFollow(seed: number, terms: Terms, questionStart: number, questionEnd: number): boolean {
    const { hashes, offsets } = terms;
    const question = keyOf(seed, hashes, questionStart, questionEnd);
    const found = new Set<number>();
    let size = offsets[questionEnd]! - offsets[questionStart]!;
    let last = questionEnd;
    for (let start = last; start < hashes.length && offsets[start]! - offsets[last]! <= LARGEST_GAP; ) {
      const [end] = endsOfKeys(question, terms, start, 1, leastSize);
      if (end === undefined || found.has(keyOf(question, hashes, start, end))) {
        start++;
        continue;
      }
      found.add(keyOf(question, hashes, start, end));
      size += offsets[end]! - offsets[start]!;
      if (areTelling(seed, found.size, size, leastSize)) return true;
      start = last = end;
    }
    return false;
  }

  function isQuestionAt(terms: Terms, start: number): boolean {
    return [QUESTION_WITH_CHOICES, QUESTION_WITH_ANSWER].some((seed) =>
      endsOfKeys(seed, terms, start, LEAST_QUESTION_SIZE, leastSize).some((end) =>
        choicesFollow(seed, terms, start, end),
      ),
    );
  }

  return (text) => {
    const terms = reader.read(text);
    let matches = 0;
    eachOpening(terms, leastSize, (opening, start) => {
      if (index.mayOpen(opening) && endsOfKeys(PASSAGE, terms, start, leastSize, runSize).length > 0) matches++;
    });
    if (!index.hasQuestions) return matches;
    eachOpening(terms, LEAST_QUESTION_SIZE, (opening, start) => {
      if (index.mayOpen(opening) && isQuestionAt(terms, start)) matches++;
    });
    return matches;
  };
}
