import { createRequire } from "node:module";
import type { CountryCode, PhoneNumber } from "libphonenumber-js/max";

type Library = typeof import("libphonenumber-js/max");

let library: Library | undefined;

/** Most runs never need it, and masking is synchronous, so it is required and not imported. */
function libphonenumber(): Library {
  library ??= createRequire(import.meta.url)("libphonenumber-js/max") as Library;
  return library;
}

export function isPhoneRegion(code: string): code is CountryCode {
  return libphonenumber().isSupportedCountry(code);
}

/** The digits start with a country's calling code. */
export function isInternationalNumber(digits: string): boolean {
  return libphonenumber().parsePhoneNumberFromString(`+${digits}`, { extract: false })?.isValid() === true;
}

/** Whether someone in one of the regions can dial these digits, and `isWanted` holds of the number that they reach. */
export function isNationalNumber(
  digits: string,
  regions: readonly string[],
  isWanted: (number: PhoneNumber) => boolean = () => true,
): boolean {
  return regions.some((region) => {
    if (!isPhoneRegion(region)) return false;
    const number = libphonenumber().parsePhoneNumberFromString(digits, { defaultCountry: region, extract: false });
    return number?.isValid() === true && isWanted(number);
  });
}
