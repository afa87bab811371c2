import { passesIban, passesTckn } from "./checksums.js";
import { PHONE_CUE } from "./common-rules.js";
import {
  type CountryRules,
  cueOf,
  GAP,
  isInCode,
  isInUrl,
  isQuantity,
  isSolid,
  moreDigits,
  type NumberMatch,
  type NumberRule,
  PLUS,
  SPACE,
  shapeOf,
  standsAlone,
} from "./number-rule.js";
import { ENGLISH_TOKENS } from "./tokens.js";

const iban: NumberRule = {
  kind: "iban",
  // One number in 97 passes the check, so without its TR an IBAN must be all digits and grouped as banks print it.
  shape: shapeOf(
    String.raw`TR${GAP}?\d${moreDigits(7)}(?:${GAP}?[\da-z]){16}`,
    String.raw`\d\d(?:${SPACE}?\d{4}){5}${SPACE}?\d\d`,
  ),
  accepts: ({ written }) => passesIban(`TR${written.replace(/^TR|[^\da-z]/gi, "")}`),
};

// İ and ı have no case partner under the `i` flag, so both spellings are listed.
const TCKN_CUE = cueOf(String.raw`tc|t\.c|tckn|tcno|kimlik|kİmlİk`);
const TCKN_CUE_AFTER = /^ ?(?:t\.? ?c\b|k[iİ]ml[iİ]k)/i;

const tckn: NumberRule = {
  kind: "tckn",
  shape: shapeOf(`[1-9]${moreDigits(10)}`),
  accepts: (match) =>
    passesTckn(match.digits) &&
    (TCKN_CUE.test(match.before) || TCKN_CUE_AFTER.test(match.after) || (isSolid(match) && !isReference(match))),
};

/** Decisions join a name to its number ("Ali Kaya-10000000146"), so only paths and queries count as references. */
function isReference(match: NumberMatch): boolean {
  return isQuantity(match) || isInCode(match) || isInUrl(match);
}

const PHONE_CUE_AFTER = /^ ?(?:numaralı|no'?.?lu) (?:telefon|cep|gsm|hat)/i;
const PHONE_GROUPING = /^\D*(?:(?:00)?90\D*)?(?:0[ (-]*)?\d{3}\D+\d{3}\D*\d\d\D*\d\d$/;

const phone: NumberRule = {
  kind: "phone",
  shape: shapeOf(
    String.raw`(?:\((?=[^()]{1,9}\)${GAP}?\d))?(?:(?:${PLUS}${SPACE}?|00)?90${GAP}?)?(?:0${GAP}?)?` +
      String.raw`(?:[2-4][1-9]\d|5[03-6]\d|850)${moreDigits(7)}`,
  ),
  accepts: (match) => {
    const { written, digits } = match;
    if (PHONE_CUE.test(match.before) || PHONE_CUE_AFTER.test(match.after) || /^[+%]/.test(written)) return true;
    if (isQuantity(match) || isInCode(match)) return false;
    if (/^(?:0|90)5/.test(digits)) return !/^\d\d[.-]\d\d\D|^(?:0|90)\.\d+$/.test(written);
    if (!standsAlone(match)) return false;
    if (isSolid(match)) return digits.startsWith("0");
    // Without its leading 0, only the customary 3-3-2-2 tells a phone number from any other ten digits.
    return PHONE_GROUPING.test(written) && (digits.length > 10 || /^\(|\d\D\d\d\D\d\d$/.test(written));
  },
};

export const TURKISH_RULES: CountryRules = {
  tokens: {
    ...ENGLISH_TOKENS,
    email: "[EPOSTA]",
    phone: "[TELEFON]",
    card: "[KART]",
    identity: "[KIMLIK]",
    account: "[HESAP]",
  },
  identities: [iban, tckn],
  phones: [phone],
};
