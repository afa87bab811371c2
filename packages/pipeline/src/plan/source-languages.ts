import {
  type Column,
  isPustakaError,
  LANGUAGE_COLUMN,
  type LocateHooks,
  type Locations,
  PustakaError,
  type Source,
  type SourceContext,
  UsageError,
} from "@pustaka/core";
import type { FilterSettings } from "@pustaka/core-filter";
import { keyOf, type SourceMethod, stateLanguages } from "@pustaka/dataset";
import { hasLanguageList, listOf, type Recipe, type RecipeSource } from "../recipe/schema.js";

interface LanguageFacts {
  readonly filters: FilterSettings;
  readonly lexicon: boolean;
  /** The one that the adapter says its rows are in. */
  readonly upstreamLanguage: string | undefined;
}

/** The languages that a source keeps, and whether each gets its own shards. */
export function chooseLanguages(
  recipe: Recipe,
  entry: RecipeSource,
  { filters, lexicon, upstreamLanguage = "" }: LanguageFacts,
): Pick<SourceMethod, "language" | "languages" | "byLanguage"> {
  const listed = listOf(entry.language ?? recipe.language);
  // Without the filter, only the adapter can say which language a row is in.
  const languages = !filters.language && listed.includes(upstreamLanguage) ? [upstreamLanguage] : listed;
  if (lexicon || entry.reference || !hasLanguageList(recipe)) return stateLanguages(languages);
  return { ...stateLanguages(languages), byLanguage: true };
}

/** The columns with `language` among them, before its score. */
export function withLanguageColumn(columns: readonly Column[], source: string): Column[] {
  // DuckDB and Spark take names that differ only in case for one.
  const taken = columns.find(({ name }) => name.toLowerCase() === LANGUAGE_COLUMN.name);
  if (taken) {
    throw new UsageError(
      `Source ${source} has a column of its own named ${taken.name}. With a list of languages, Pustaka fills that column itself.`,
      { hint: "Take it out of the source's or the step's `columns`, or give it another name there or in the input." },
    );
  }
  const score = columns.findIndex(({ name }) => name === "language_score");
  return columns.toSpliced(score < 0 ? columns.length : score, 0, LANGUAGE_COLUMN);
}

/** An adapter's default inputs. One that chooses them by language is asked about each language in turn. */
export async function locateInputs(
  adapter: Source,
  options: unknown,
  context: SourceContext,
  hooks: LocateHooks,
): Promise<Locations> {
  let hasAsked = false;
  const locate = async (language: string): Promise<Locations> => {
    const forLanguage = {
      ...context,
      get language(): string {
        hasAsked = true;
        return language;
      },
    };
    return adapter.locate!(options, forLanguage, hooks);
  };
  const [first, ...others] = context.languages;
  const locations = [...(await locate(first!))];
  // Locating may take requests, which are not repeated for an adapter that would give the same answer.
  if (!hasAsked || others.length === 0) return locations;
  for (const language of others) locations.push(...(await locate(language)));
  return [...new Map(locations.map((location) => [keyOf(location), location])).values()];
}

/** Of several languages, the likeliest cause of missing files is one that the upstream never had. */
export function explainMissingLanguage(error: unknown, { languages }: SourceContext, locations: Locations): unknown {
  if (languages.length === 1 || locations.length === 1 || !isPustakaError(error) || error.code !== "not_found")
    return error;
  const hint = `If the upstream lacks that language, give the source a \`language\` list without it. ${error.hint ?? ""}`;
  return new PustakaError(error.message, { hint: hint.trim(), code: error.code, cause: error });
}

/** The context for `toDocument`. An adapter that chose its rows by one language would lose those of the others. */
export function documentContext(adapter: Source, context: SourceContext): SourceContext {
  if (context.languages.length === 1) return context;
  return Object.defineProperty({ ...context }, "language", {
    enumerable: false,
    get() {
      throw new UsageError(`The adapter ${adapter.name} reads one language, and source ${context.name} has several.`, {
        hint: "Give the source one `language`, and add a source for each of the others. Or let the adapter read context.languages.",
      });
    },
  });
}
