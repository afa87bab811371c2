import { UsageError } from "@pustaka/core";
import { nameLanguage } from "./codes.js";
import { findLanguage } from "./find-language.js";

const WAY_OUT = "To use a larger model, set filters.language.model (or --model) to hf://cis-lmu/glotlid/model.bin.";

function cannotTell(code: string, others: readonly string[]): string {
  return `the default language filter cannot always tell ${nameLanguage(code)} from ${others.map(nameLanguage).join(" or ")}`;
}

/** Refuses a language that `refined` would lose much of, and gives a note for each that it mixes with another. */
export function checkConfusions(languages: readonly string[]): string[] {
  return languages.flatMap((code) => {
    const { lostTo, mixedWith } = findLanguage(code) ?? {};
    if (lostTo) {
      const hint = `${WAY_OUT} If all your text is in this language, set filters.language to false.`;
      throw new UsageError(`${cannotTell(code, [lostTo])}, and would drop much of it.`, { hint });
    }
    return mixedWith ? `The dataset may mix languages: ${cannotTell(code, mixedWith)}. ${WAY_OUT}` : [];
  });
}
