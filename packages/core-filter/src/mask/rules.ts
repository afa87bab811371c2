import { findLanguage } from "../language/find-language.js";
import { announcedPhone, internationalPhone, paymentCard } from "./common-rules.js";
import { iban, labelledAccount, labelledIdentity } from "./identity-rules.js";
import { INDONESIAN_RULES } from "./indonesian-rules.js";
import { Labels } from "./labels.js";
import { type MaskedAs, type Masking, maskingOf } from "./masking.js";
import type { CountryRules, MaskRules } from "./number-rule.js";
import { labelledPhone, nationalPhone, validInternationalPhone } from "./phone-rules.js";
import { ENGLISH_TOKENS } from "./tokens.js";
import { TURKISH_RULES } from "./turkish-rules.js";

/** By region. Their numbers need no libphonenumber, and their identity numbers no label. */
const COUNTRY_RULES = new Map<string | undefined, CountryRules>([
  ["ID", INDONESIAN_RULES],
  ["TR", TURKISH_RULES],
]);

function rulesFor(masking: Masking): MaskRules {
  const { languages, regions } = masking;
  const homes = languages.map((code) => findLanguage(code)?.regions[0]);
  const countries = (codes: readonly (string | undefined)[]): CountryRules[] =>
    [...new Set(codes)].flatMap((code) => COUNTRY_RULES.get(code) ?? []);
  const others = regions.filter((region) => !COUNTRY_RULES.has(region));
  return {
    tokens: COUNTRY_RULES.get(homes[0])?.tokens ?? ENGLISH_TOKENS,
    labels: new Labels(masking),
    numbers: [
      ...countries([...homes, ...regions]).flatMap(({ identities }) => identities),
      ...[iban, paymentCard, labelledIdentity, labelledAccount],
      ...countries(regions).flatMap(({ phones }) => phones),
      validInternationalPhone,
      ...(others.length > 0 ? [nationalPhone(others)] : []),
      ...[internationalPhone, labelledPhone],
      ...(regions.includes("ID") ? [announcedPhone] : []),
    ],
  };
}

const known = new Map<string, MaskRules>();

export function maskRulesOf(maskedAs: MaskedAs): MaskRules {
  const { languages, regions } = maskingOf(maskedAs);
  const name = `${languages} ${regions}`;
  if (!known.has(name)) known.set(name, rulesFor({ languages, regions }));
  return known.get(name)!;
}

/**
 * The rules of version 1. Published blocks and indexes know a URL by the hash of what these leave of it, so they must
 * give the same for ever.
 */
export function firstRulesOf(language: string): MaskRules {
  const { tokens, identities, phones } = language === "tr" ? TURKISH_RULES : INDONESIAN_RULES;
  if (language === "id")
    return { tokens, numbers: [...identities, paymentCard, ...phones, announcedPhone, internationalPhone] };
  if (language === "tr")
    return { tokens, numbers: [identities[0]!, paymentCard, identities[1]!, ...phones, internationalPhone] };
  return { tokens: ENGLISH_TOKENS, numbers: [internationalPhone, paymentCard] };
}
