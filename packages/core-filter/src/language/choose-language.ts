import { proseOf } from "../markup.js";
import { checkConfusions } from "./confusions.js";
import { findLanguage } from "./find-language.js";
import type { LanguageIdentifier } from "./identifier.js";
import { findLabels, type Labelled, scoreOf } from "./labels.js";
import { loadIdentifier } from "./load-identifier.js";
import { WordScorer } from "./word-scorer.js";

export const DEFAULT_THRESHOLD = 0.65;

export interface ScoreSettings {
  readonly threshold: number;
  readonly markers?: boolean | undefined;
  readonly label?: string | undefined;
}

/** The best of a source's languages for a text. */
export interface LanguageChoice {
  readonly language: string;
  readonly score: number;
}

const LID_176_LABELS = 176;
/** With less prose than this, a page's code and links are all that there is to go by. */
const FEWEST_PROSE_CHARACTERS = 40;

const encoder = new TextEncoder();

/** The word lists make up for what lid.176 gets wrong, so any other model decides alone. */
function usesWords({ markers, label }: ScoreSettings, { labels }: Labelled): boolean {
  return markers === true && label === undefined && labels.length === LID_176_LABELS && labels[0] === "en";
}

/** The words of code are English or no language's, whatever the language of the page. */
function withoutMarkup(text: Uint8Array): Uint8Array {
  const bytes = Buffer.from(text.buffer, text.byteOffset, text.length);
  if (!bytes.includes(0x60) || !bytes.includes("```")) return text;
  const prose = proseOf(bytes.toString()).withLinks.replace(/\s+/g, " ");
  return prose.length < FEWEST_PROSE_CHARACTERS ? text : encoder.encode(prose);
}

/** Refuses a language that the filter could not keep, and gives notes for the user. */
export function checkLanguages(model: Labelled, languages: readonly string[], settings: ScoreSettings): string[] {
  const byWords = usesWords(settings, model) ? languages.filter(findLanguage) : [];
  for (const code of languages) if (!byWords.includes(code)) findLabels(model, settings.label ?? code);
  return checkConfusions(byWords, settings.threshold !== DEFAULT_THRESHOLD);
}

/** The function takes normalised UTF-8, and knows the text that it was given last by its identity. */
export function createLanguageChooser(
  identifier: LanguageIdentifier,
  languages: readonly string[],
  settings: ScoreSettings,
): (text: Uint8Array) => LanguageChoice {
  const scorer = usesWords(settings, identifier) ? new WordScorer(identifier) : undefined;
  const scorers = languages.map((code): (() => number) => {
    if (scorer && findLanguage(code)) return () => scorer.score(code);
    const labels = findLabels(identifier, settings.label ?? code);
    return () => scoreOf(identifier, labels);
  });
  let lastText: Uint8Array | undefined;
  const choice = { language: "", score: 0 };
  return (text) => {
    if (text === lastText) return choice;
    lastText = text;
    if (scorer) scorer.read(withoutMarkup(text));
    else identifier.read(text);
    for (let index = 0; index < scorers.length; index++) {
      const score = scorers[index]!();
      if (index > 0 && score <= choice.score) continue;
      choice.language = languages[index]!;
      choice.score = score;
    }
    return choice;
  };
}

/** Below this, a text is a mixture, a list of names, or in a language that has no list. */
const LEAST_NAMED_SCORE = 0.3;

/** Gives a function that names a text's language as `refined` sees it, where one stands out. */
export async function createLanguageNamer(): Promise<(text: string) => string | undefined> {
  const scorer = new WordScorer(await loadIdentifier());
  return (text) => {
    scorer.read(withoutMarkup(encoder.encode(text)));
    const best = scorer.best();
    return scorer.score(best) < LEAST_NAMED_SCORE ? undefined : best;
  };
}
