// Phone numbers of any country. libphonenumber says which digits are a number; these rules say whether a text means one.
import type { PhoneNumber } from "libphonenumber-js/max";
import { internationalPhone } from "./common-rules.js";
import { isDottedPhone, isFigure, isInThousands, isPageRange, isRound } from "./figures.js";
import type { Label } from "./labels.js";
import {
  isInCode,
  isJoinedToName,
  isSolid,
  type NumberMatch,
  type NumberRule,
  PLUS,
  SPACE,
  shapeOf,
  standsAlone,
} from "./number-rule.js";
import { isInternationalNumber, isNationalNumber } from "./numbering-plans.js";

const JOIN = String.raw`(?:${SPACE}?(?:--?|[/~])${SPACE}?|\.|${SPACE})`;
/** Brackets stand only around the first digits. */
const EARLY_JOIN = String.raw`(?:${SPACE}?-?\(${SPACE}?|${SPACE}?\)${JOIN}?\(?|${JOIN})`;
const OPENING = String.raw`(?:\((?=[^()]{1,9}\)${JOIN}?\(?\d))?`;
const DIGITS = String.raw`\d(?:${EARLY_JOIN}?\d){6}(?:${JOIN}?\d){0,10}`;
/** Shorter ones need a label. */
const FEWEST_ALONE = 9;

/** A word that says that a number is of another kind. */
const REFERENCE_CUE =
  /(?<![a-z])(?:is[bs]n(?:-1[03])?|doi|case|docket|order|invoice|ref|reference|serial|version|sku|ean|upc|id|code|patent|tracking|part|item|az|v)(?:[ .:#]{1,3}(?:no|nr|number))?[ .:#=]{1,4}$|(?:[#§№]|-nr\.?:?|[a-z]nummer:?) ?$|\b10\.\d{4,5}\/\S*$/i;

function phoneLabelOf(match: NumberMatch): Label | undefined {
  const { label } = match;
  return (label?.kind === "phone" || label?.kind === "calling") && !isJoinedToName(match) ? label : undefined;
}

/** After + or 00. It ends where the country's numbers do, so that no group is left over and none is taken in. */
export const validInternationalPhone: NumberRule = {
  kind: "phone",
  shape: shapeOf(`${OPENING}(?:${PLUS}${SPACE}?|00${JOIN}?)(?=[1-9(])\\(?${DIGITS}`),
  shrinks: true,
  accepts: (match) => {
    const { written, digits } = match;
    const hasPlus = written.includes("+");
    // This spares most texts the loading of libphonenumber.
    internationalPhone.shape.lastIndex = 0;
    if (internationalPhone.shape.exec(written)?.[0] === written && internationalPhone.accepts(match)) return true;
    if (!phoneLabelOf(match)) {
      if (digits.length < (hasPlus ? FEWEST_ALONE : 11) || isFigure(match) || isInThousands(match)) return false;
      const isSum = /[\d)] ?$/.test(match.before) || (written.startsWith("+ ") && !/\d\D+\d/.test(written));
      if (hasPlus ? isSum || isInCode(match) || /\/\S*$/.test(match.before) : !standsAlone(match)) return false;
      if (!hasPlus && (/\d[ .]$/.test(match.before) || REFERENCE_CUE.test(match.before))) return false;
    }
    return isInternationalNumber(hasPlus ? digits : digits.slice(2));
  },
  mayBeSerial: (match) => isSolid(match) && !match.label,
};

function groupsOf(written: string): string {
  return written
    .match(/\d+/g)!
    .map((group) => group.length)
    .join();
}

/** With no label and no leading zero, only its grouping tells a phone number from any other digits. */
function hasUsualForm(match: NumberMatch, number: PhoneNumber): boolean {
  const { written, digits } = match;
  const isMobile = number.getType() === "MOBILE";
  if (isSolid(match))
    return digits[0] === "0"
      ? isMobile || digits.length > 10
      : isMobile && digits === number.formatNational().replace(/\D/g, "");
  if (/^0|\(/.test(written)) return true;
  const groups = groupsOf(written);
  const usual = groupsOf(number.formatInternational().replace(/^\S+/, ""));
  if (groups.split(",").length === 2) return isMobile && groups === usual;
  return (
    [usual, `1,${usual}`, `${number.countryCallingCode.length},${usual}`].includes(groups) || /3,2,2$/.test(groups)
  );
}

function mayBeUnlabelledPhone(match: NumberMatch): boolean {
  const { written, digits, before, after } = match;
  if (
    digits.length < FEWEST_ALONE ||
    isInThousands(match) ||
    isRound(match) ||
    /\D\d$|^0[.-]|^00|(?:\b\d ){3}/.test(written)
  )
    return false;
  if (!standsAlone(match) || REFERENCE_CUE.test(before) || /\d[.,]$|\d\d:\d\d:$|[a-z]-$/i.test(before)) return false;
  if (/^(?:[./-]\d|[/-]?[a-wyz])/i.test(after) || /^\d+\/(?:19|20)\d\d\D/.test(written)) return false;
  if (isSolid(match)) return digits.length > (digits[0] === "0" ? 9 : 10) && !digits.includes("123456789");
  if (/[^\d ]/.test(written)) return true;
  // Groups with only spaces between them may be cells of a table.
  if (digits[0] !== "0") return !/[\d|][^\d]{0,20}$/.test(before) && !/^[^\d]{0,20}[\d|]/.test(after);
  const neighbours = [/\d+(?= $)/.exec(before), /(?<=^ )\d+/.exec(after)].flatMap((cell) => cell?.[0] ?? []);
  return !neighbours.some((cell) => written.split(" ").every((group) => group.length === cell.length));
}

export function nationalPhone(regions: readonly string[]): NumberRule {
  return {
    kind: "phone",
    shape: shapeOf(`${OPENING}${DIGITS}`),
    shrinks: true,
    accepts: (match) => {
      if (match.digits.length < FEWEST_ALONE && !match.label) return false;
      // A few digits that are left over belong to a short number, unless they are another one.
      const isCutShort = match.digits.length < 10 && /^ \d(?!(?:[ .-]?\d){6})\d/.test(match.after);
      if (isCutShort || isFigure(match)) return false;
      const label = phoneLabelOf(match);
      const isLong = match.digits.length >= FEWEST_ALONE;
      if (label || (isLong && !/\d[ ./-]$/.test(match.before) && match.isCallingAfter)) {
        const isDoubtful = isRound(match) || (!isLong && isInThousands(match) && label!.words > 0);
        return (
          (!isDoubtful || label?.endsInColon === true || (isLong && label?.gap === ". ")) &&
          isNationalNumber(match.digits, regions)
        );
      }
      return (
        mayBeUnlabelledPhone(match) && isNationalNumber(match.digits, regions, (number) => hasUsualForm(match, number))
      );
    },
    mayBeSerial: (match) => !match.label && !/[ (]/.test(match.written),
  };
}

/** Whether its last group more likely starts what follows, as in "555-123-4567 24 hours". */
function runsOn({ written, digits }: NumberMatch): boolean {
  const last = / (\d+)$/.exec(written)?.[1];
  if (last === undefined) return digits.length > 15;
  if (/^(?:\(?\+|00)/.test(written)) return digits.length > 15;
  return (
    digits.length > 13 || (digits.length - last.length >= 10 && last.length <= 2 && /\d[-.]\d+ \d+$/.test(written))
  );
}

/** A number of any country, or of none, that a label calls a phone number. */
export const labelledPhone: NumberRule = {
  kind: "phone",
  needsLabel: true,
  shape: shapeOf(`${OPENING}(?:${PLUS}${SPACE}?)?${DIGITS}`),
  shrinks: true,
  accepts: (match) => {
    const { written, digits } = match;
    const label = phoneLabelOf(match);
    if (!label || runsOn(match)) return false;
    const isDirect = label.kind === "phone" && label.words === 0;
    if (isFigure(match)) return isDirect && isDottedPhone(match);
    if (isInThousands(match) && (digits.length < 8 || digits.length > 9 || isRound(match))) return false;
    if (isDirect) return label.endsInColon || !isRound(match);
    if (digits.length >= FEWEST_ALONE && /^[+(0]|-\d+-/.test(written)) return true;
    if (digits.length < FEWEST_ALONE && isPageRange(match)) return false;
    if (label.words <= 2 && /^\d{3,4}-\d{4}$|^\d{3}-\d\d-\d\d$/.test(written) && !/00$/.test(written)) return true;
    const mostWords = label.kind === "calling" ? 0 : isSolid(match) ? 1 : 2;
    return label.endsInColon && label.words <= mostWords && digits.length > 7 && !isRound(match);
  },
};
