import * as z from "zod";
import { defineFilter } from "../define-filter.js";
import { eachRow } from "../runner/each-row.js";

export const repair = defineFilter({
  name: "repair",
  settings: z.strictObject({
    mojibake: z.boolean().describe("Restore UTF-8 that was read as Windows-1252, Latin-1 or Mac Roman."),
    entities: z.boolean().describe("Replace HTML entities with their characters."),
    invisible: z.boolean().describe("Remove invisible characters that no script or emoji needs."),
  }),
  defaults: { mojibake: true, entities: true, invisible: true },
  describe({ mojibake, entities, invisible }) {
    const parts = [mojibake && "mojibake", entities && "HTML entities", invisible && "invisible characters"];
    return `Repairs ${parts.filter(Boolean).join(", ") || "nothing"}.`;
  },
  async create(settings, { languages }) {
    const { createRepairer } = await import("../repair/repairer.js");
    const repairText = createRepairer(settings, languages);
    return eachRow((row, { text, unnormalized }) => {
      const repaired = repairText(unnormalized ?? text);
      if (repaired) row.setRepaired(repaired.text, repaired.parts);
    });
  },
});
