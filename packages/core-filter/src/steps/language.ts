import { STANDARD_REASONS } from "@pustaka/core";
import * as z from "zod";
import { defineFilter, share } from "../define-filter.js";
import { findLabels, scoreOf } from "../language/labels.js";
import { loadIdentifier, loadLabels } from "../language/load-identifier.js";
import { MARKERS } from "../refined/markers.js";
import { createSecondStage } from "../refined/second-stage.js";
import { sharedScanner } from "../refined/word-scanner.js";
import { rounded } from "../rounded.js";
import { eachRow } from "../runner/each-row.js";

export const language = defineFilter({
  name: "language",
  settings: z.strictObject({
    threshold: share.describe("Lowest score, from 0 to 1, for the recipe's language."),
    markers: z.boolean().optional().describe("Correct the model's probability with the language's marker words."),
    model: z
      .string()
      .min(1)
      .optional()
      .describe("A fastText model to use in place of lid.176.ftz: a path, a URL or hf://ORG/NAME."),
    label: z.string().min(1).optional().describe("The model's name for the language, if not the recipe's."),
  }),
  defaults: { threshold: 0.65 },
  reasons: { language: STANDARD_REASONS.language },
  files: ({ model }) => (model === undefined ? [] : [model]),
  describe: ({ threshold, label }) => `Keeps texts that score ${threshold} or more for ${label ?? "their language"}.`,
  async check({ label }, { files, languages }) {
    const model = await loadLabels(files[0]);
    for (const code of languages) findLabels(model, label ?? code);
  },
  async create(settings, context) {
    const name = settings.label ?? context.language;
    const identifier = await loadIdentifier(context.files[0]);
    const labels = context.languages.map((code) => findLabels(identifier, settings.label ?? code));
    const markers = settings.markers ? MARKERS.get(name) : undefined;
    const scanner = markers && sharedScanner();
    const secondStage = markers && createSecondStage(markers, scanner!);
    const closeLabel = markers ? identifier.labels.indexOf(markers.close.label) : -1;
    const limits = { min: settings.threshold };
    return eachRow((row, { text }) => {
      identifier.read(text);
      scanner?.scanOnce(text);
      const scores = labels.map((positions) => scoreOf(identifier, positions));
      scores[0] = secondStage?.(scores[0]!, closeLabel < 0 ? 0 : identifier.score(closeLabel)) ?? scores[0]!;
      const best = Math.max(...scores);
      const value = Math.min(1, rounded(best));
      row.setLanguage(context.languages[scores.indexOf(best)]!, value);
      row.measure("Language score", value, limits);
      if (value < limits.min) row.drop("language", { value, limit: limits.min });
    });
  },
});
