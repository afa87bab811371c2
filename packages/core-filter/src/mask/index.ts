import { SECRET_TOKEN } from "./credentials.js";
import { maskRulesOf } from "./rules.js";
import { type ByteMasker, byteMaskerOf, type Masker, maskerOf } from "./text-masker.js";

export { maskCredentials } from "./credentials.js";
export { createIdMasker } from "./id-masker.js";
export { createUrlForms, createUrlMasker, type MaskedUrl, type UrlMasker } from "./url-masker.js";
export { createValueMasker } from "./value-masker.js";
export type { ByteMasker, Masker };

/** What masking can write in a text of this language, such as `[EMAIL]`. */
export function maskTokens(language: string): string[] {
  const { emailToken, numbers } = maskRulesOf(language);
  return [...new Set([emailToken, ...numbers.map(({ token }) => token), SECRET_TOKEN])];
}

/** Takes valid UTF-8, and gives the same array back when there is nothing to mask. */
export function createByteMasker(language: string): ByteMasker {
  return byteMaskerOf(maskRulesOf(language));
}

export function createMasker(language: string): Masker {
  return maskerOf(maskRulesOf(language));
}
