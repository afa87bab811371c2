import { isPustakaError } from "@pustaka/core";
import { readLanguages } from "@pustaka/core-filter";
import * as z from "zod";

/** Gives one code, or a list of at least two, however the languages were written. */
export const language = z
  .union([z.string(), z.array(z.string())], { error: "Give a language, such as id, or a list, such as [id, jv]" })
  .transform((given, context): string | string[] => {
    try {
      const codes = readLanguages(given);
      return codes.length > 1 ? codes : codes[0]!;
    } catch (error) {
      if (!isPustakaError(error)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  })
  .describe("The language to keep, such as id. With a list, each language gets its own shards.");
