import fc from "fast-check";
import { expect, test } from "vitest";
import { CHARACTER_KINDS, foldCase } from "./characters.js";
import { normalize } from "./normalize.js";
import { sizeOf, WHOLE } from "./script-sizes.js";
import { FEWEST_SIGNED_WORDS, TextKernel } from "./text-kernel.js";
import { awkwardText, INDONESIAN, PROSE } from "./texts.fixture.js";

const kernel = new TextKernel();

function sign(text) {
  kernel.load(text);
  return kernel.sign()?.slice() ?? null;
}

function similarity(one, other) {
  const [first, second] = [sign(one), sign(other)];
  return first.filter((value, index) => value === second[index]).length / 128;
}

/** Words, and the single letters of scripts without spaces, with their marks. */
function termsOf(text) {
  const { inWord, invisible } = CHARACTER_KINDS;
  const terms = [];
  let open: { size: number; codes: number[] } | undefined;
  for (const character of [...normalize(text)].filter((each) => /[\n\t]/.test(each) || !invisible.test(each))) {
    const size = sizeOf(character).words || WHOLE;
    if (size < WHOLE || (open?.size < WHOLE && !/\p{M}/u.test(character))) open = undefined;
    if (!inWord.test(character)) open = undefined;
    else if (open) open.codes.push(foldCase(character));
    else {
      open = { size, codes: [foldCase(character)] };
      terms.push(open);
    }
  }
  return terms;
}

function scramble(value) {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Signatures are stored, so this also pins their definition. */
function plainSignature(text) {
  const terms = termsOf(text);
  const words = terms.map(({ codes }) => codes.reduce((hash, code) => Math.imul(hash ^ code, 0x01000193), 0x811c9dc5));
  const sizeBetween = (start, end) => terms.slice(start, end).reduce((sum, { size }) => sum + size, 0);
  if (sizeBetween(0) < FEWEST_SIGNED_WORDS * WHOLE) return null;
  const join = (hash, word) => {
    const product = Math.imul(hash, 0x9e3779b1);
    return ((product << 15) | (product >>> 17)) + word;
  };
  const shingles = words.flatMap((_, start) => {
    const last = words.findIndex((_, at) => at > start && sizeBetween(start, at + 1) >= 4.25 * WHOLE);
    return last < 0 ? [] : [scramble(words.slice(start, last + 1).reduce(join))];
  });
  return Uint8Array.from({ length: 128 }, (_, index) => {
    const least = Math.min(...shingles.map((shingle) => Math.imul(shingle, scramble(index + 1) | 1) >>> 0));
    return Math.imul(least ^ (least >>> 15), 0x2c1b3c6d) >>> 24;
  });
}

test("the kernel agrees with the plain rule", () => {
  const agrees = (text) => void expect(sign(text)).toEqual(plainSignature(text));
  fc.assert(fc.property(awkwardText, agrees), { seed: 4, numRuns: 300 });
  const withSpaces = awkwardText.map((text) => [...text].filter((character) => sizeOf(character).words === 0).join(""));
  fc.assert(fc.property(withSpaces, agrees), { seed: 4, numRuns: 200 });
});

test.each([
  [40, 0.5],
  [40, 0.9],
  [600, 0],
  [600, 0.6],
  [600, 0.9],
])("with %i words, equal bytes estimate a Jaccard similarity of %f as 128 independent trials would", (length, aim) => {
  const shingles = length - 4;
  const shared = Math.round((2 * shingles * aim) / (1 + aim));
  const jaccard = shared / (2 * shingles - shared);
  const chance = jaccard + (1 - jaccard) / 256;
  const errors = Array.from({ length: 400 }, (_, pair) => {
    const words = Array.from({ length }, (_, index) => `w${pair * length + index}`);
    const edited = words.map((word, index) => (index < shared + 4 ? word : `${word}x`));
    return similarity(words.join(" "), edited.join(" ")) - chance;
  });
  const deviation = Math.sqrt((chance * (1 - chance)) / 128);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(Math.abs(mean(errors))).toBeLessThan((3.5 * deviation) / Math.sqrt(errors.length));
  expect(Math.sqrt(mean(errors.map((error) => error ** 2))) / deviation).toBeLessThan(1.15);
});

test("case, punctuation, spacing and invisible characters make no difference", () => {
  expect(similarity(INDONESIAN, INDONESIAN.toUpperCase().replaceAll(" ", " ,\n").replaceAll("E", "E\xad"))).toBe(1);
  const turkish = PROSE.tr.repeat(3);
  expect(similarity(turkish.toLocaleLowerCase("tr"), turkish.toLocaleUpperCase("tr"))).toBe(1);
});

test("texts that differ in their numbers are not alike", () => {
  const table = (first) => Array.from({ length: 30 }, (_, row) => `harga ${first + row} rupiah`).join("\n");
  expect(similarity(table(1000), table(2000))).toBeLessThan(0.05);
});

test.each(["zh", "ja", "th", "bo"])("a small edit of %s text leaves it alike, and its spacing is nothing", (code) => {
  const text = `${PROSE[code]}Jakarta${PROSE[code]}`;
  expect(similarity(text, text.slice(2))).toBeGreaterThan(0.8);
  expect(similarity(text, [...text].reverse().join(""))).toBeLessThan(0.1);
  expect(similarity(text, text.replace(/[ 。]/g, "").replace("Jakarta", " Jakarta "))).toBe(1);
});

test("very short texts have none", () => {
  for (const text of ["ya", "tidak", "!!! ".repeat(100), "kata ".repeat(15), PROSE.th.slice(0, 40)])
    expect(sign(text)).toBeNull();
  expect(sign("kata ".repeat(16))).toHaveLength(128);
});
