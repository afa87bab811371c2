import { COMMON_RULES } from "./common-rules.js";
import { INDONESIAN_RULES } from "./indonesian-rules.js";
import { type MaskedAs, maskingOf } from "./masking.js";
import type { MaskRules } from "./number-rule.js";
import { TURKISH_RULES } from "./turkish-rules.js";

const RULES = new Map<string, MaskRules>([
  ["id", INDONESIAN_RULES],
  ["tr", TURKISH_RULES],
]);

export function maskRulesOf(maskedAs: MaskedAs): MaskRules {
  return RULES.get(maskingOf(maskedAs).languages[0]!) ?? COMMON_RULES;
}
