export interface Masked {
  readonly text: string;
  readonly count: number;
}

export type Masker = (text: string) => Masked;

/** A part of a text, and what is to stand in its place. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly token: string;
}

/** The spans are in order and apart. */
export function withTokens(text: string, spans: readonly Span[]): Masked {
  let output = "";
  let copied = 0;
  for (const { start, end, token } of spans) {
    output += text.slice(copied, start) + token;
    copied = end;
  }
  return { text: output + text.slice(copied), count: spans.length };
}

/** Applies each masker to what the one before it left. */
export function maskInTurn(text: string, ...maskers: Masker[]): Masked {
  let count = 0;
  for (const mask of maskers) {
    const masked = mask(text);
    text = masked.text;
    count += masked.count;
  }
  return { text, count };
}
