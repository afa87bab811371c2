// Numbers that have the digits of a private one, and are something else.
import type { Label } from "./labels.js";
import type { NumberMatch } from "./number-rule.js";

const YEAR = String.raw`(?:1[5-9]|20)\d\d`;
const NOT_PRIVATE = new RegExp(
  [
    // Dates, with or without a time after them.
    String.raw`^[0-3]?\d([./-])[0-3]?\d\1(?:${YEAR}|\d\d)(?:$| )`,
    String.raw`^${YEAR}([./-])[01]?\d\2[0-3]?\d(?:$| )`,
    String.raw`^[0-3]\d [01]\d ${YEAR}(?:$| )`,
    // Years, opening hours and a range of round numbers.
    `^${YEAR}(?:[ /-]{1,3}${YEAR})+$`,
    String.raw`^[0-2]?\d\.[0-5]\d(?: |-| - )[0-2]?\d\.[0-5]\d`,
    String.raw`^[1-9][\d.]*00 ?- ?[1-9][\d.]*00$`,
    // A bracket that stays open, and the pages and year of a citation.
    String.raw`\([^)]*$|-\d+ ?\(${YEAR}\)`,
    // A docket number, a decimal, decimals side by side, and an IP address.
    String.raw`^${YEAR}/\d+$|^[1-9]\d*/${YEAR}$`,
    String.raw`^\+?(?:0|[1-9]\d{0,2})\.\d+$|^(?:\+?(?:0|[1-9]\d*)\.\d+ )+\d+(?:\.\d+)?$`,
    String.raw`^(?:(?:1?[1-9]?\d|10\d|2[0-4]\d|25[0-5])(?:\.|$)){4}$`,
  ].join("|"),
);
const UNIT_BEFORE = /(?:[\p{Sc}〒]|(?<![a-z])(?:rp|rm|rs|idr|usd|eur|gbp|chf|try|inr)\.?) ?$/iu;
const UNIT_AFTER =
  /^(?:,\d\d?(?!\d)|,-)? ?(?:\p{Sc}|%(?![\da-f]{2})|[元円원]|(?:usd|euros?|eur|dol+ars?|rupiah|y?tl|lira|kr|zł|kč|руб|km|kg|[kmg]b|bytes|pesos|juta|miliar|orang|points|uhr|[人台户戶件명])(?!\p{L}))/iu;

/** A date, a range, a decimal, a sum of money or the like, whatever word stands before it. */
export function isFigure({ written, before, after }: NumberMatch): boolean {
  if (NOT_PRIVATE.test(written) || UNIT_BEFORE.test(before) || /^:\d\d/.test(after)) return true;
  return /^[1-9]/.test(written) && UNIT_AFTER.test(after);
}

/** It reads as an IP address or a decimal, and is how France and Italy write phone numbers. */
export function isDottedPhone({ written }: NumberMatch): boolean {
  return /^\d\d\.\d{2,3}\.\d\d\.\d\d$|^\d{3}\.\d{6,7}$/.test(written);
}

/** Two numbers of which the second is a little larger, as the pages of an article are. */
export function isPageRange({ written }: NumberMatch): boolean {
  const [first, last] = written.split("-").map(Number);
  return last! > first! && last! - first! < 50;
}

export function isInThousands({ written }: NumberMatch): boolean {
  return /^\+?[1-9]\d{0,2}([. ])\d{3}(?:\1\d{3})*$/.test(written);
}

export function isRound({ written }: NumberMatch): boolean {
  return /^[1-9](?:\d{0,5}000|\d*00000|\d{0,2}(?:[. ]\d{3})*[. ]000)$/.test(written);
}

function isAboutCalling(label: Label | undefined): boolean {
  return label?.kind === "phone" || label?.kind === "calling";
}

/** The digits after a decimal point or comma. The number of an item in a list, or a cell before it, can look the same. */
function isFraction(match: NumberMatch): boolean {
  const { written, context, after } = match;
  if (written !== match.digits || !/(?<![\d,./])(?:0|[1-9]\d{0,2})[.,]$/.test(context)) return false;
  if (/^,\S/.test(after) || /\[[A-Z]+\]|(?:no|nomor|r[tw])\.? ?\d+,$/i.test(context)) return false;
  if (isAboutCalling(match.labelBefore(context.replace(/\d+.$/, "")))) return false;
  return context.endsWith(",") || !/(?:^|[^\d.])1\.$|(?:^|: ?)\d+\.$/.test(context) || /= ?1\.$/.test(context);
}

/** Short numbers with spaces between them, among more of the same. */
function isInTable(match: NumberMatch): boolean {
  const { written, before, after } = match;
  if (/^(?:\+?(?:0|[1-9]\d*)\.\d{1,3} ){2}/.test(written)) return true;
  if (!/^[1-9]\d{0,2}(?: \d{1,3})+$/.test(written) || match.label) return false;
  return /\d $/.test(before) || /^ \d/.test(after);
}

/** Whether a number that a rule has accepted is a part of something larger, which only its surroundings show. */
export function isAmongFigures(match: NumberMatch): boolean {
  return isFraction(match) || isInTable(match);
}
