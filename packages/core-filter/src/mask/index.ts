import { SECRET_TOKEN } from "./credentials.js";
import type { MaskedAs } from "./masking.js";
import { maskRulesOf } from "./rules.js";
import { type ByteMasker, byteMaskerOf, type Masker, maskerOf } from "./text-masker.js";

export { maskCredentials } from "./credentials.js";
export { createIdMasker } from "./id-masker.js";
export * from "./masking.js";
export { createUrlForms, createUrlMasker, type MaskedUrl, type UrlMasker } from "./url-masker.js";
export { createValueMasker } from "./value-masker.js";
export type { ByteMasker, Masker };

/** What masking can write in a text of this language, such as `[EMAIL]`. */
export function maskTokens(maskedAs: MaskedAs): string[] {
  const { emailToken, numbers } = maskRulesOf(maskedAs);
  return [...new Set([emailToken, ...numbers.map(({ token }) => token), SECRET_TOKEN])];
}

/** Takes valid UTF-8, and gives the same array back when there is nothing to mask. */
export function createByteMasker(maskedAs: MaskedAs): ByteMasker {
  return byteMaskerOf(maskRulesOf(maskedAs));
}

export function createMasker(maskedAs: MaskedAs): Masker {
  return maskerOf(maskRulesOf(maskedAs));
}
