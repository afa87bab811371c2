/** A phrase may start and end at any character of these scripts, which have no spaces between words. */
const UNSPACED_SCRIPTS = /[ー\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/u;

/** A symbol is a folded code point with these flags. */
export const CODE_POINT = 0x1fffff;
const IN_WORD = 1 << 21;
const MARK = 1 << 22;
const UNSPACED = 1 << 23;

const SPACE = 0x20;
const DOT_ABOVE = 0x307;
export const DOTTED_I = 0x69;
export const DOTLESS_I = 0x131;
/** It stays apart when case is ignored, since it is the capital of `ı` in Turkish and of `i` elsewhere. */
export const CAPITAL_I = 0x49;

const ALIKE: Readonly<Record<string, string>> = { "’": "'", "‘": "'", ʼ: "'", "“": '"', "”": '"', "‐": "-", "‑": "-" };

export interface Folding {
  readonly ignoreCase: boolean;
  readonly wholeWords: boolean;
}

function withoutCase(character: string): string {
  if (character === "I" || character === "ı") return character;
  if (character === "İ") return "i";
  // Greek loses its accents in capitals.
  const plain = /\p{sc=Greek}/u.test(character) ? character.normalize("NFD").replace(/\p{M}/gu, "") : character;
  // By way of the capitals, ẞ and ß become ss, and ς becomes σ.
  return [...plain.normalize("NFKD")].map((part) => part.toLowerCase().toUpperCase().toLowerCase()).join("");
}

function symbolsOf(character: string, { ignoreCase, wholeWords }: Folding): number[] {
  if (/\p{DI}/u.test(character)) return [];
  if (/\s/.test(character)) return [SPACE];
  let spelled = ALIKE[character] ?? character;
  // Wide and styled letters are letters like any other, but ™ and ² must not join the word before them.
  if (/[\p{L}\p{Nd}]/u.test(spelled)) spelled = (ignoreCase ? withoutCase(spelled) : spelled).normalize("NFKD");
  return [...spelled].map((part) => {
    const codePoint = part.codePointAt(0)!;
    if (/\p{M}/u.test(part)) return codePoint | MARK;
    if (UNSPACED_SCRIPTS.test(part)) return codePoint | UNSPACED;
    return wholeWords && /[\p{L}\p{Nd}]/u.test(part) ? codePoint | IN_WORD : codePoint;
  });
}

/** Whether a match may begin or end between two symbols. */
export function isBoundary(before: number, after: number): boolean {
  return (after & MARK) === 0 && (before & after & IN_WORD) === 0;
}

/** Turns text into symbols, so that the ways of writing one phrase are equal. */
export class Folder {
  /** The symbol of each character seen so far that has exactly one. */
  readonly #single = new Int32Array(0x10000);
  readonly #others = new Map<number, number[]>();
  #symbols = new Int32Array(1024);
  #length = 0;

  constructor(private readonly folding: Folding) {}

  /** The view is valid until the next call. */
  fold(text: string): Int32Array {
    this.#length = 0;
    for (let index = 0; index < text.length; index++) {
      const single = this.#single[text.charCodeAt(index)]!;
      if (single !== 0) {
        this.#append(single);
        continue;
      }
      const codePoint = text.codePointAt(index)!;
      if (codePoint > 0xffff) index++;
      for (const symbol of this.#lookUp(codePoint)) this.#append(symbol);
    }
    const endsInSpace = this.#symbols[this.#length - 1] === SPACE;
    return this.#symbols.subarray(0, this.#length - Number(endsInSpace));
  }

  #lookUp(codePoint: number): number[] {
    let symbols = this.#others.get(codePoint);
    if (symbols) return symbols;
    symbols = symbolsOf(String.fromCodePoint(codePoint), this.folding);
    if (symbols.length === 1 && codePoint < 0xd800) this.#single[codePoint] = symbols[0]!;
    else this.#others.set(codePoint, symbols);
    return symbols;
  }

  /** A run of white space is one space, and beside a script without spaces it is none. */
  #append(symbol: number): void {
    const last = this.#length === 0 ? SPACE : this.#symbols[this.#length - 1]!;
    let flags = 0;
    if (symbol === SPACE) {
      if (last === SPACE || last & UNSPACED) return;
    } else if (symbol & UNSPACED) {
      if (last === SPACE && this.#length > 0) this.#length--;
    } else if (symbol & MARK) {
      // Most programs make İ into i with a second dot.
      if ((symbol & CODE_POINT) === DOT_ABOVE && (last & CODE_POINT) === DOTTED_I) return;
      flags = last & (IN_WORD | UNSPACED);
    }
    if (this.#length === this.#symbols.length) {
      const grown = new Int32Array(2 * this.#length);
      grown.set(this.#symbols);
      this.#symbols = grown;
    }
    this.#symbols[this.#length++] = symbol | flags;
  }
}
