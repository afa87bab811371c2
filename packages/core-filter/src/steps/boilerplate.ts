import { STANDARD_REASONS } from "@pustaka/core";
import * as z from "zod";
import { defineFilter, percent, share } from "../define-filter.js";
import { proseOf } from "../markup.js";
import { rounded } from "../rounded.js";
import { eachRow } from "../runner/each-row.js";
import { type Measurements, TextKernel } from "../text-kernel.js";

/** A name or a greeting may well be all capitalised words. */
const FEWEST_MENU_WORDS = 8;

/** Markup is skipped only in a page that has a sentence of its own, and is not nearly all links. */
const FEWEST_PROSE_LETTERS = 30;
const LEAST_UNLINKED_SHARE = 0.2;

/** `extra` is what the text's letters weigh beyond their number. */
const RULES = [
  {
    title: "Share of symbols",
    reason: "symbols",
    setting: "maxSymbols",
    shareOf: (counts: Measurements, extra: number) => counts.symbols / (counts.visible + extra),
  },
  {
    title: "Share of capital letters",
    reason: "uppercase",
    setting: "maxUppercase",
    shareOf: (counts: Measurements, extra: number) => counts.uppercase / (counts.letters + extra),
  },
  {
    title: "Share of capitalised words",
    reason: "uppercase",
    setting: "maxCapitalized",
    shareOf: (counts: Measurements) => (counts.words < FEWEST_MENU_WORDS ? 0 : counts.capitalized / counts.words),
  },
  {
    title: "Share of text in repeated lines",
    reason: "repeated_lines",
    setting: "maxRepeatedLines",
    shareOf: (counts: Measurements) => counts.repeatedText / (counts.visible - counts.symbols),
  },
] as const;

let proseKernel: TextKernel | undefined;

/** The counts of a text without its markup, if enough is left to judge it by. */
function measureProse(text: string): Measurements | undefined {
  const { withLinks, withoutLinks } = proseOf(text);
  proseKernel ??= new TextKernel();
  proseKernel.load(withoutLinks);
  const unlinked = proseKernel.letters + proseKernel.extraCharacters;
  proseKernel.load(withLinks);
  const all = proseKernel.letters + proseKernel.extraCharacters;
  return unlinked >= Math.max(FEWEST_PROSE_LETTERS, LEAST_UNLINKED_SHARE * all) ? proseKernel : undefined;
}

const { symbols, uppercase, repeated_lines } = STANDARD_REASONS;

export const boilerplate = defineFilter({
  name: "boilerplate",
  settings: z.strictObject({
    maxSymbols: share.describe("Share of visible characters that are not letters, marks or digits."),
    maxUppercase: share.describe("Share of letters that are capitals."),
    maxCapitalized: share.describe("Share of words that start with a capital."),
    maxRepeatedLines: share.describe("Share of letters and digits that are in lines which repeat an earlier line."),
    weighScripts: z.boolean().describe("Count a letter of Chinese, Japanese, Korean or Ethiopic as several."),
    skipMarkup: z.boolean().describe("Keep a text whose prose is within the limits, its code and markup aside."),
  }),
  defaults: {
    maxSymbols: 0.25,
    maxUppercase: 0.4,
    maxCapitalized: 0.9,
    maxRepeatedLines: 0.4,
    weighScripts: false,
    skipMarkup: false,
  },
  reasons: { symbols, uppercase, repeated_lines },
  describe: (limits) =>
    `Drops texts with over ${percent(limits.maxSymbols)} symbols, ${percent(limits.maxUppercase)} capital letters, ` +
    `${percent(limits.maxCapitalized)} capitalised words or ${percent(limits.maxRepeatedLines)} text in repeated lines` +
    `${limits.skipMarkup ? ", code and markup aside" : ""}.`,
  create(settings) {
    const rules = RULES.map((rule) => ({ ...rule, limits: { max: settings[rule.setting] } }));
    const extraOf = (counts: Measurements): number => (settings.weighScripts ? counts.extraCharacters : 0);
    return eachRow((row, counts) => {
      let mayHaveMarkup = settings.skipMarkup;
      let prose: Measurements | undefined;
      for (const { title, reason, shareOf, limits } of rules) {
        let value = shareOf(counts, extraOf(counts)) || 0;
        if (value > limits.max) {
          // Only a text that would be dropped is decoded.
          if (mayHaveMarkup) prose = measureProse(row.text);
          mayHaveMarkup = false;
          if (prose) value = Math.min(value, shareOf(prose, extraOf(prose)) || 0);
        }
        row.measure(title, value, limits);
        if (value > limits.max) row.drop(reason, { value: rounded(value), limit: limits.max });
      }
    });
  },
});
