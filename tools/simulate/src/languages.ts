/** The language filter takes a good share of the generated texts for each of these. */
export const LANGUAGE_CHOICES = ["id", ["id", "it"], ["es", "id", "it"]] as const;

/** A list needs the language filter, which with this setting sorts every row and drops none. */
export function languageFilterFor(language: unknown): object {
  return Array.isArray(language) ? { language: { threshold: 0 } } : {};
}
