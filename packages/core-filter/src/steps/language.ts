import { STANDARD_REASONS } from "@pustaka/core";
import * as z from "zod";
import { defineFilter, share } from "../define-filter.js";
import { checkLanguages, createLanguageChooser, DEFAULT_THRESHOLD } from "../language/choose-language.js";
import { loadIdentifier, loadLabels } from "../language/load-identifier.js";
import { rounded } from "../rounded.js";
import { eachRow, type RowRule } from "../runner/each-row.js";

export const language = defineFilter({
  name: "language",
  settings: z.strictObject({
    threshold: share.describe("Lowest score, from 0 to 1, for the recipe's language."),
    markers: z.boolean().optional().describe("Correct lid.176's probability with each language's commonest words."),
    model: z
      .string()
      .min(1)
      .optional()
      .describe("A fastText model to use in place of lid.176.ftz: a path, a URL or hf://ORG/NAME."),
    label: z.string().min(1).optional().describe("The model's name for the language, if not the recipe's."),
  }),
  defaults: { threshold: DEFAULT_THRESHOLD },
  reasons: { language: STANDARD_REASONS.language },
  files: ({ model }) => (model === undefined ? [] : [model]),
  describe: ({ threshold, label }) => `Keeps texts that score ${threshold} or more for ${label ?? "their language"}.`,
  async check(settings, { files, languages, note }) {
    for (const message of checkLanguages(await loadLabels(files[0]), languages, settings)) note(message);
  },
  async create(settings, { files, languages }) {
    const choose = createLanguageChooser(await loadIdentifier(files[0]), languages, settings);
    const limits = { min: settings.threshold };
    const rule: RowRule = (row, { text }) => {
      const { language, score } = choose(text);
      const value = Math.min(1, rounded(score));
      row.setLanguage(language, value);
      row.measure("Language score", value, limits);
      if (value < limits.min) row.drop("language", { value, limit: limits.min });
    };
    return eachRow(Object.assign(rule, { chooseLanguage: (text: Uint8Array) => choose(text).language }));
  },
});
