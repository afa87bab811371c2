import { passesLuhn } from "./checksums.js";
import {
  cueOf,
  GAP,
  isQuantity,
  isSolid,
  moreDigits,
  type NumberRule,
  PLUS,
  SPACE,
  shapeOf,
  standsAlone,
} from "./number-rule.js";

export const PHONE_CUE = cueOf(
  "tel|telp|tlp|tlpn|telepon|telpon|telefon|telefonu|telephone|phone|ponsel|handphone|hp|nohp|mobile|gsm|cep|fax|faks|" +
    String.raw`faksimile?|wa|wa\.me|whatsapp|sms|call|hotline|hub|hubungi|menghubungi|kontak|contact|cp|irtibat`,
);
const CARD_CUE = cueOf("card|cc|kartu|kredit|debit|kart|kartı|visa|mastercard");

/**
 * The end of a phone number: `fewest` digits, then up to `spare` more. The spare digits never come from a number
 * that follows, be it another phone number or the 24 of "0812-345-678 24 jam".
 */
export function phoneEnding(fewest: number, spare: number): string {
  const anotherPhone = `(?:0|62|90)${moreDigits(8)}`;
  const sameKindOfGap = String.raw`[\-.\u2010-\u2015]|(?<=[\s\u0085]\d{1,4})${GAP}(?=\d\d)|(?<=[\s\u0085]\d)${SPACE}`;
  const spareDigit = String.raw`(?:(?:${sameKindOfGap})(?!${anotherPhone}))?\d`;
  return `${moreDigits(fewest)}(?:${spareDigit}){0,${spare}}`;
}

export const internationalPhone: NumberRule = {
  kind: "phone",
  shape: shapeOf(
    String.raw`(?:\((?=${PLUS}\d{1,3}\)))?${PLUS}${SPACE}?[1-9]${phoneEnding(8, 6)}`,
    String.raw`(?<=wa\.me/|phone=)[1-9]\d{8,14}`,
  ),
  accepts: (match) => {
    if (PHONE_CUE.test(match.before)) return true;
    // A sum, a time zone, a space in a query, or a signed coordinate.
    const isSign = /[a-z\d]$/i.test(match.before) || /^\+(?: |\d{1,3}\.\d+(?: |$)|0)/.test(match.written);
    return !isSign && !isQuantity(match);
  },
};

/** A national number of any country, known only by the word before it. */
export const announcedPhone: NumberRule = {
  kind: "phone",
  shape: shapeOf(String.raw`0[1-9]\d{1,2}${phoneEnding(6, 3)}`),
  accepts: (match) => PHONE_CUE.test(match.before),
};

/** Visa, Mastercard, JCB, Discover, UnionPay and Troy have 16 digits; American Express has 15. */
const CARD_ISSUERS = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6[0245])\d{14}|9792\d{12}|3[47]\d{13})$/;

export const paymentCard: NumberRule = {
  kind: "card",
  shape: shapeOf(String.raw`\d{15,16}`, String.raw`\d{4}(?:${GAP}\d{4}){3}`, String.raw`\d{4}${GAP}\d{6}${GAP}\d{5}`),
  accepts: (match) =>
    CARD_ISSUERS.test(match.digits) && passesLuhn(match.digits) && (standsAlone(match) || CARD_CUE.test(match.before)),
  mayBeSerial: (match) => isSolid(match) && !CARD_CUE.test(match.before),
};
