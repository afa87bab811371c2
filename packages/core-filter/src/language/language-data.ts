/** All that is particular to one language. Lists of words are in small letters and NFC, separated by white space. */
export interface LanguageData {
  /** In English. */
  readonly name: string;
  /** The countries where it is widely spoken, as ISO 3166 codes, the main one first. */
  readonly regions: readonly string[];
  /** Its commonest words, roughly from the commonest down. A language with two scripts has a list for each. */
  readonly words: readonly string[];
  /** The codes of languages that share most of its words. Their `words` count as its own, so only `markers` divide them. */
  readonly neighbours?: readonly string[];
  /** Words that it uses, and that at least one of its neighbours does not. */
  readonly markers?: string;
}
