import { passesLuhn } from "./checksums.js";
import { PHONE_CUE, phoneEnding } from "./common-rules.js";
import {
  type CountryRules,
  cueOf,
  GAP,
  isInCode,
  isInUrl,
  isQuantity,
  isSolid,
  moreDigits,
  type NumberRule,
  PLUS,
  SPACE,
  shapeOf,
  standsAlone,
} from "./number-rule.js";
import { ENGLISH_TOKENS } from "./tokens.js";

/** 0, or 62 in any of its forms, even +62 (0). An opening bracket is taken only if it closes inside the number. */
const PREFIX = String.raw`(?:\((?=[^()]{2,9}\)${GAP}?\d))?(?:(?:${PLUS}${SPACE}?|00)?62${GAP}?(?:0${GAP}?)?|0)`;

const mobile: NumberRule = {
  kind: "phone",
  shape: shapeOf(`${PREFIX}${GAP}?8${GAP}?[1235-9]${phoneEnding(7, 3)}`),
  accepts: (match) => {
    if (PHONE_CUE.test(match.before)) return true;
    const isTimeOrDate = /^08?[.-]|^08 \d\d \d{4}/.test(match.written);
    const isCoordinate = /^62\.\d+$/.test(match.written);
    const isId = match.digits.length < (match.digits.startsWith("0") ? 11 : 12) && isInUrl(match);
    // "1.081234567890" is an item of a list: hardly a decimal has just these digits.
    const isListed = /^08\d{9,}$/.test(match.written) && /(?<![\d-])(?:[1-9]\d?|\d{3})\.$/.test(match.before);
    return !isTimeOrDate && !isCoordinate && !isId && (isListed || !isQuantity(match)) && !isInCode(match);
  },
  mayBeSerial: (match) => isSolid(match) && /^62\d{0,9}$/.test(match.digits) && !PHONE_CUE.test(match.before),
};

/** Spreadsheets drop the leading 0. */
const bareMobile: NumberRule = {
  kind: "phone",
  shape: shapeOf(`8[1235-9]${phoneEnding(7, 3)}`),
  accepts: (match) => PHONE_CUE.test(match.before),
};

const AREA_CODE = String.raw`(?:2[124]|31|61|(?:2[35-9]|3[2-8]|4[0-8]|5[1-6]|6[2-5]|7[0-7]|80|9[0-8])\d)`;
const AREA_CODE_APART = new RegExp(String.raw`^\D*(?:(?:00)?62\D*)?0?${AREA_CODE}\D`);

const REFERENCE_CUE = cueOf("no|nomor|rek|rekening|kode|hs|nim|npm|nisn|nidn|resi");

const landline: NumberRule = {
  kind: "phone",
  shape: shapeOf(`${PREFIX}(?:2[124]|31|61)${phoneEnding(6, 2)}`, `${PREFIX}${AREA_CODE}${phoneEnding(5, 3)}`),
  accepts: (match) => {
    if (PHONE_CUE.test(match.before) || /^(?:\(|\+|%)/.test(match.written)) return true;
    if (!standsAlone(match)) return false;
    if (isSolid(match)) return /^0\d{9}/.test(match.digits) && !REFERENCE_CUE.test(match.before);
    return AREA_CODE_APART.test(match.written) && /\d{3}$/.test(match.written) && !/^\d+\.\d+$/.test(match.written);
  },
  mayBeSerial: (match) => isSolid(match) && !PHONE_CUE.test(match.before),
};

const NIK_CUE = cueOf("nik|ktp|e-ktp|kk|kependudukan|kartu keluarga");
/** Province, regency and district; day of birth (plus 40 for women), month and year; serial number. */
const NIK =
  /^(?:1[1-9]|21|3[1-6]|5[1-3]|6[1-5]|7[1-6]|8[12]|9[1-7])[0-37]\d{3}(?:[04][1-9]|[1256]\d|[37][01])(?:0[1-9]|1[0-2])\d\d(?!0000)\d{4}$/;
const NIK_GROUPING = /^\d\d\D?\d\d\D?\d\d\D?\d{6}\D?\d{4}$|^\d{4}([ .-])\d{4}\1\d{4}\1\d{4}$/;

const nik: NumberRule = {
  kind: "nik",
  shape: shapeOf(String.raw`\d${moreDigits(15)}`),
  accepts: (match) =>
    NIK_CUE.test(match.before) || (NIK.test(match.digits) && NIK_GROUPING.test(match.written) && standsAlone(match)),
};

const NPWP_CUE = cueOf("npwp|wajib pajak|npwp\\)");
const NPWP_GROUPING = /^0?\d\d\. ?\d{3}\. ?\d{3}[.-] ?\d ?\D ?\d{3}[.-] ?\d{3}$/;

const npwp: NumberRule = {
  kind: "npwp",
  // Since 2024 it has 16 digits: the old number after a 0, or the holder's NIK.
  shape: shapeOf(String.raw`\d${moreDigits(14)}\d?`),
  accepts: (match) => {
    if (NPWP_CUE.test(match.before) || NPWP_GROUPING.test(match.written)) return true;
    // One number in ten passes Luhn, so a bare one must also end as a head office or an early branch does.
    const taxpayer = /^0?(\d{9})\d{3}00\d$/.exec(match.written)?.[1];
    return taxpayer !== undefined && !taxpayer.endsWith("0000") && passesLuhn(taxpayer) && standsAlone(match);
  },
  mayBeSerial: (match) => isSolid(match) && !NPWP_CUE.test(match.before),
};

export const INDONESIAN_RULES: CountryRules = {
  tokens: { ...ENGLISH_TOKENS, phone: "[TELEPON]", card: "[KARTU]", identity: "[IDENTITAS]", account: "[REKENING]" },
  identities: [npwp, nik],
  phones: [mobile, bareMobile, landline],
};
