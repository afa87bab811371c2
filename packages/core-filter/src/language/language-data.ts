import type { FurnitureWords, SpamWords } from "./rule-words.js";

/**
 * The words that announce a private detail, in lists that are separated by commas. A label in capitals counts only in
 * capitals, and one of five letters or more may start a longer word.
 */
export interface MaskLabels {
  /** Names of a phone number, such as "fax". */
  readonly phone?: string;
  /** Words that only make one likely, such as "call". */
  readonly calling?: string;
  readonly identity?: string;
  readonly account?: string;
  readonly password?: string;
}

/** All that is particular to one language. Lists of words are in small letters and NFC, separated by white space. */
export interface LanguageData {
  /** In English. */
  readonly name: string;
  /** The countries where it is widely spoken, as ISO 3166 codes, the main one first. */
  readonly regions: readonly string[];
  readonly labels?: MaskLabels;
  /** Its commonest words, roughly from the commonest down. A language with two scripts has a list for each. */
  readonly words: readonly string[];
  /** The codes of languages that share most of its words. Their `words` count as its own, so only `markers` divide them. */
  readonly neighbours?: readonly string[];
  /** Words that it uses, and that at least one of its neighbours does not. */
  readonly markers?: string;
  /** Words that its neighbours use too, but far less often. */
  readonly preferred?: string;
  /** Without them, line cleaning removes only forum tags. */
  readonly furniture?: FurnitureWords;
  /** Without them, the spam rule does not run. */
  readonly spam?: SpamWords;
}
