// Identity and bank account numbers of any country.
import { passesIban } from "./checksums.js";
import { isFigure, isInThousands, isRound } from "./figures.js";
import { isJoinedToName, type NumberMatch, type NumberRule, SPACE, shapeOf } from "./number-rule.js";
import { isPhoneRegion } from "./numbering-plans.js";

function compact({ written }: NumberMatch): string {
  return written.replace(/[^\da-z]/gi, "");
}

const IN_FOURS = /^(?:[A-Z]{2} ?|[a-z]{2})\d\d(?:[ .-]?[\da-zA-Z]{4})*[ .-]?[\da-zA-Z]{1,4}$/;
const IN_CAPITALS = /^[A-Z]{2}\d\d[\dA-Z .-]+$/;

export const iban: NumberRule = {
  kind: "iban",
  shape: shapeOf(String.raw`[a-z]{2}${SPACE}?\d\d(?:(?:${SPACE}|[.-])?[\da-z]){11,30}(?![a-z])`),
  shrinks: true,
  accepts: (match) => {
    const { written, digits } = match;
    const code = compact(match).toUpperCase();
    if (code.length < 15 || digits.length < 8 || (/[a-z]/.test(written) && /[A-Z]/.test(written))) return false;
    if (!IN_FOURS.test(written) && !IN_CAPITALS.test(written)) return false;
    if (match.label?.kind === "account" && match.label.words === 0 && /\d\S{0,3}$/.test(written)) return true;
    // One code in 97 passes the check, so it must not look like a hash or a part of a word.
    if (/^[\dA-F]{4}\d*[A-F][\dA-F]*$/.test(code)) return false;
    return passesIban(code) && !/[\p{Ll}/_’'-]$/u.test(match.before) && isPhoneRegion(code.slice(0, 2));
  },
};

const GROUP = String.raw`[\dA-Z]{1,20}`;
/** The end of a Russian passport's number and of a German pension number. */
const LAST_PART = String.raw`${SPACE}?№${SPACE}?\d{6,7}|(?<=\d{6})${SPACE}[A-Z]${SPACE}\d{3}`;
/** A space parts groups only while they are short, or the number would take in whatever figure follows it. */
const NEXT_GROUP = String.raw`(?:(?:[./]|${SPACE}?-${SPACE}?)${GROUP}|(?<![\dA-Z]{8})${SPACE}[A-Z]?\d[\dA-Z]{0,12}|${LAST_PART})`;
/** Such as A1234567, AB 123456 and CHE-123.456.789. */
const LETTERS_FIRST = `(?:[A-Z]{1,6}|[a-z]{1,2}|[A-Z]{1,3}-|(?!N[OR]|I[DSC])[A-Z]{1,2}${SPACE})`;
/** The check letter of a British or a Spanish number. */
const LAST_LETTER = String.raw`(?:(?<=\d\d${SPACE}\d\d)${SPACE}[A-D]|[a-z])`;

function labelled(kind: "identity" | "account", start: string): NumberRule {
  return {
    kind,
    needsLabel: true,
    shape: new RegExp(String.raw`${start}\d[\dA-Z]{0,29}${NEXT_GROUP}{0,7}${LAST_LETTER}?(?![\dA-Za-z])`, "y"),
    accepts: (match) => {
      const { length } = compact(match);
      const { digits } = match;
      if (digits.length < (length >= 9 && !/[ ./-]/.test(match.written) ? 4 : 6) || length > 30) return false;
      const { label } = match;
      if (label?.kind !== kind || isFigure(match) || isJoinedToName(match) || /^,\d{3}(?!\d)/.test(match.after))
        return false;
      if (isInThousands(match) && (isRound(match) || length < 8)) return false;
      if (label.endsInColon) return label.words <= 4 && (label.words === 0 || !isRound(match));
      if (isRound(match)) return false;
      return label.words === 0 || (length >= 8 && !(isInThousands(match) && label.words > 1));
    },
  };
}

export const labelledIdentity: NumberRule = labelled("identity", `${LETTERS_FIRST}?`);
export const labelledAccount: NumberRule = labelled("account", "");
