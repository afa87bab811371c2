/**
 * Phrases in small letters, separated by commas. A bar gives a choice of words, so "baca|simak juga, iklan" is three
 * phrases.
 */
export type Phrases = string;

/** How the pages of a language word what stands around their text. */
export interface FurnitureWords {
  /** Another language whose furniture is common on these pages. */
  readonly borrowsFrom?: string;
  /** What only a site's navigation says. */
  readonly navigation: Phrases;
  /** Menu items of one word that have other uses. They make a menu by themselves only if nearly all of it is theirs. */
  readonly sections: Phrases;
  /** How a breadcrumb starts. */
  readonly breadcrumbs: Phrases;
  /** Words with which a tutorial leads through a program's menus. */
  readonly directions: Phrases;
  /** How a share button starts. */
  readonly shareVerbs: Phrases;
  /** The other words on share buttons. */
  readonly shareTargets: Phrases;
  /** The labels of links to other articles. */
  readonly links: Phrases;
  /** Such labels that the authors of documentation write too. */
  readonly references: Phrases;
  /** Words that are such a label only before a colon. */
  readonly shortLinks?: Phrases;
  /** Whole lines, such as the marker of an advertisement. */
  readonly notices: Phrases;
  /** How a copyright footer starts, and how it ends. */
  readonly copyright: Phrases;
  readonly rightsReserved: Phrases;
  readonly cookies: Phrases;
  /** Regular expressions, all of which a cookie notice matches. */
  readonly cookieNotice: readonly string[];
}

/** How gambling is sold in a language, and how it is written about. Phrases have one word or two. No site is named. */
export interface SpamWords {
  /** What only players and sellers say. */
  readonly slang: Phrases;
  /** The names of games that are played for money on the web. */
  readonly onlineGames: Phrases;
  /** Words that mean gambling. */
  readonly gambling: Phrases;
  /** Gamblers' words that have other uses. */
  readonly jargon: Phrases;
  /** A seller's set phrases. */
  readonly offers: Phrases;
  /** A seller's call to the reader. */
  readonly calls: Phrases;
  /** Words of selling, which any shop uses. */
  readonly sales: Phrases;
  /** Words of playing and winning. */
  readonly lures: Phrases;
  /** What a comment says in praise of a site. */
  readonly praise: Phrases;
  /** Words that address the reader, or advise players. */
  readonly advice: Phrases;
  /** Words of news, stories and explanations. */
  readonly reporting: Phrases;
  /** Words of harm, sin and regret. */
  readonly warnings: Phrases;
  /** Words of warning that sellers use too, against their rivals. */
  readonly cautions: Phrases;
  /** They turn a word of the three lists above into a boast: "never blocked". */
  readonly denials: Phrases;
  /** Pairs in which a word of those lists has lost its meaning: "don't miss". */
  readonly idioms: Phrases;
  /** A site's name is any word with one of these. At most eight. */
  readonly nameParts: Phrases;
  /** The same, but these also end ordinary words and people's names. */
  readonly weakNameParts: Phrases;
  /** Words that are spelled like a site's name, with or without a number, and are none. */
  readonly notNames: Phrases;
  /** They come before a place, which a site is. */
  readonly beforePlaces: Phrases;
  /** They come before the name of a person, an account, a shop or a voucher. */
  readonly beforeOtherNames: Phrases;
}

export function phrasesOf(...lists: (Phrases | undefined)[]): string[] {
  return lists
    .flatMap((list) => list?.split(",") ?? [])
    .filter((phrase) => phrase.trim() !== "")
    .flatMap((phrase) =>
      phrase
        .trim()
        .split(/\s+/)
        .map((choice) => choice.split("|"))
        .reduce((starts, words) => starts.flatMap((start) => words.map((word) => `${start} ${word}`))),
    );
}
