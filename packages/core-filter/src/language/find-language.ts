import { LANGUAGES } from "../generated/languages.js";
import type { LanguageData } from "./language-data.js";

export { LANGUAGES };

/** Undefined for a language that has no file in `data/`. */
export function findLanguage(code: string): LanguageData | undefined {
  return LANGUAGES.get(code);
}

/** Those of the languages that a rule has words for, and so runs for. */
export function languagesWithWords(rule: "furniture" | "spam", languages: readonly string[]): string[] {
  return languages.filter((code) => findLanguage(code)?.[rule] !== undefined);
}

/** The words that a language lists or shares with its neighbours. None if it has no data file. */
export function commonWordsOf(code: string): string[] {
  const { markers, preferred, neighbours = [] } = findLanguage(code) ?? {};
  const shared = [code, ...neighbours].map((member) => findLanguage(member)?.words);
  return [...shared, markers, preferred].join(" ").match(/\S+/g) ?? [];
}
