import { LANGUAGES } from "../generated/languages.js";
import type { LanguageData } from "./language-data.js";

export { LANGUAGES };

/** Undefined for a language that has no file in `data/`. */
export function findLanguage(code: string): LanguageData | undefined {
  return LANGUAGES.get(code);
}
