import { STANDARD_REASONS } from "@pustaka/core";
import * as z from "zod";
import { defineFilter } from "../define-filter.js";
import { eachRow } from "../runner/each-row.js";

export const length = defineFilter({
  name: "length",
  settings: z.strictObject({
    min: z.int().min(0).describe("Fewest code points."),
    max: z.int().min(1).describe("Most code points."),
    weighScripts: z.boolean().describe("Count a letter of Chinese, Japanese, Korean or Ethiopic as several."),
  }),
  defaults: { min: 200, max: 300_000, weighScripts: false },
  contradiction: ({ min, max }) =>
    min > max ? `min (${min}) is above max (${max}), so every document would be dropped. Set both.` : undefined,
  reasons: { too_short: STANDARD_REASONS.too_short, too_long: STANDARD_REASONS.too_long },
  describe: ({ min, max, weighScripts }) =>
    `Keeps texts of ${min} to ${max} characters${weighScripts ? ", weighed by their script" : ""}.`,
  create: (limits) =>
    eachRow((row, counts) => {
      const characters = counts.characters + (limits.weighScripts ? counts.extraCharacters : 0);
      row.measure("Characters", characters, limits);
      if (characters < limits.min) row.drop("too_short", { value: characters, limit: limits.min });
      else if (characters > limits.max) row.drop("too_long", { value: characters, limit: limits.max });
    }),
});
