import { UsageError } from "@pustaka/core";
import { LANGUAGES } from "./find-language.js";

// Our codes are Wikipedia's, as lid.176's are. People and other models write ISO 639 codes, BCP 47 tags and names.

/** The standard codes that Intl does not lead to ours, or leads to another language's. */
const STANDARD_TO_OURS: ReadonlyMap<string, string> = new Map([
  ["gsw", "als"],
  ["bho", "bh"],
  ["egl", "eml"],
  ["hbs", "sh"],
  ["nb", "no"],
]);
/** `als` is Alemannic here and Tosk Albanian in ISO 639, and Intl takes `sh` for Serbian. */
const NOT_STANDARD = ["als", "sh"];
/** A code, and then a script, a region or an encoding, as in `ind_Latn`, `zh-Hant-TW` and `id_ID.UTF-8`. */
const TAG = /^([a-z]{2,3})(?:[-_]([a-z]{2,4}|\d{3})(?:[-_.@][a-z\d]+)*)?$/;

let byStandardCode: Map<string, string> | undefined;

function standardCode(code: string): string {
  return new Intl.Locale(code).language;
}

function fromStandardCode(code: string): string {
  byStandardCode ??= new Map([
    ...[...LANGUAGES.keys()]
      .filter((ours) => !NOT_STANDARD.includes(ours))
      .map((ours) => [standardCode(ours), ours] as const),
    ...STANDARD_TO_OURS,
  ]);
  const standard = STANDARD_TO_OURS.has(code) ? code : standardCode(code);
  return LANGUAGES.has(standard) ? standard : (byStandardCode.get(standard) ?? standard);
}

function fromTag(given: string): string | undefined {
  const [, code, second] = TAG.exec(given.toLowerCase()) ?? [];
  if (code === undefined) return undefined;
  // In `zh-yue`, the second part is the language.
  if (second?.length === 3 && LANGUAGES.has(second)) return second;
  // A script follows a code of ISO 639-3, in which `als` has its standard meaning.
  const isOurs = LANGUAGES.has(code) && !(code === "als" && second?.length === 4);
  return isOurs ? code : fromStandardCode(code);
}

/** Without case, accents, the word for "language" and word order, so that `Bahasa Indonesia` is `indonesia`. */
function foldName(name: string): string {
  const words =
    name
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/\p{L}+/gu) ?? [];
  return words
    .filter((word) => !["bahasa", "basa", "baso", "language"].includes(word))
    .sort()
    .join(" ");
}

/** Our names, then Intl's in English, in the language itself and in Indonesian. Each is slower to get than the last. */
function* namesAndCodes(): Iterable<readonly [name: string, code: string]> {
  for (const [code, { name }] of LANGUAGES) yield [foldName(name), code];
  const standard = [...[...LANGUAGES.keys()].filter((code) => !NOT_STANDARD.includes(code)), "gsw", "nb"];
  for (const locale of ["en", undefined, "id"]) {
    for (const code of standard) {
      const name = new Intl.DisplayNames([locale ?? code, "en"], { type: "language", fallback: "none" }).of(code);
      if (name) yield [foldName(name), STANDARD_TO_OURS.get(code) ?? code];
    }
  }
}

function fromName(given: string): string | undefined {
  const wanted = foldName(given);
  for (const [name, code] of namesAndCodes()) if (name === wanted) return code;
  return undefined;
}

/**
 * Our code for a language as a person or a model names it: `id` for `ind`, `id-ID`, `ind_Latn` and `Indonesian`. A code
 * that has no data file is given in its shortest standard form. Undefined for what is neither a code nor a name.
 */
export function languageCode(given: string): string | undefined {
  const text = given.trim();
  // A short name differs from a code by its capital: Mon is `mnw`, and `mon` is Mongolian.
  const named = /^[A-Z][a-z]{1,2}$/.test(text) ? [...LANGUAGES].find(([, { name }]) => name === text) : undefined;
  return named?.[0] ?? fromTag(text) ?? fromName(text);
}

/** The languages that someone may have meant: those whose names start alike, or the main one of a country, as for `jp`. */
export function similarLanguages(given: string): string[] {
  const wanted = foldName(given);
  if (/^[a-z]{2}$/.test(wanted)) {
    const main = fromStandardCode(new Intl.Locale("und", { region: wanted }).maximize().language);
    return LANGUAGES.get(main)?.regions.includes(wanted.toUpperCase()) ? [main] : [];
  }
  const starts = wanted.split(" ").flatMap((word) => (word.length < 3 ? [] : word.slice(0, 4)));
  const alike = [...namesAndCodes()].filter(([name]) =>
    name.split(" ").some((word) => starts.some((start) => word.startsWith(start))),
  );
  return [...new Set(alike.map(([, code]) => code))].slice(0, 4);
}

/** `jv (Javanese)`, or the code alone if it has no data file. */
export function nameLanguage(code: string): string {
  return LANGUAGES.has(code) ? `${code} (${LANGUAGES.get(code)!.name})` : code;
}

/** A question such as `Did you mean ja (Japanese)?`, or undefined if no language comes close. */
export function offerLanguages(given: string): string | undefined {
  const similar = similarLanguages(given);
  return similar.length > 0 ? `Did you mean ${similar.map(nameLanguage).join(" or ")}?` : undefined;
}

function readEntry(entry: string): string[] {
  const code = languageCode(entry);
  if (code !== undefined) return [code];
  const words = entry.split(/[\s+/]+/).map(languageCode);
  if (words.every((word) => word !== undefined && LANGUAGES.has(word))) return words as string[];
  const advice = offerLanguages(entry) ?? "Give a code such as id, or a name such as Indonesian.";
  throw new UsageError(`${JSON.stringify(entry.slice(0, 80))} is no language that Pustaka knows. ${advice}`);
}

/** The codes of one language, of a list, or of a text such as `id, jv`: in the order given, and each once. */
export function readLanguages(given: string | readonly string[]): string[] {
  const entries = [given].flat().flatMap((text) => text.replace(/^\s*\[|\]\s*$/g, "").split(/[,;]/));
  const distinct = new Set(entries.map((entry) => entry.trim()).filter((entry) => entry !== ""));
  if (distinct.size === 0) throw new UsageError("No language is named. Give a code such as id, or a list of them.");
  return [...new Set([...distinct].flatMap(readEntry))];
}
