import { createRequire } from "node:module";
import type { CountryCode } from "libphonenumber-js/max";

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
