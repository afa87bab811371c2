import type { Manifest } from "./manifest.js";

/** How a manifest states one language or several. The first release knew only `language`. */
export interface StatedLanguages {
  language: string;
  languages?: string[] | undefined;
}

export function languagesOf({ language, languages }: Readonly<StatedLanguages>): string[] {
  return languages ?? [language];
}

export function stateLanguages(codes: readonly string[]): StatedLanguages {
  return { language: codes[0]!, ...(codes.length > 1 && { languages: [...codes] }) };
}

/** As a recipe gives them: `id`, or `[id, jv]`. */
export function spellLanguages({ language, languages }: Readonly<StatedLanguages>): string {
  return languages ? `[${languages.join(", ")}]` : language;
}

/** Those that have shards of their own, or would if they had rows. They come in the recipe's order. */
export function listedLanguages(manifest: Manifest): string[] {
  const ofSources = manifest.sources.flatMap(({ method }) => (method.byLanguage ? languagesOf(method) : []));
  return [...new Set([...languagesOf(manifest).filter((code) => ofSources.includes(code)), ...ofSources])];
}

/** Those of `listedLanguages` that have rows. */
export function keptLanguages(manifest: Manifest): string[] {
  return listedLanguages(manifest).filter((code) => manifest.sources.some(({ ledger }) => ledger.languages?.[code]));
}
