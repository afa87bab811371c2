import { firstMaskedKinds, type MaskedKind, maskedKinds } from "@pustaka/core-filter";
import type { SourceMethod } from "@pustaka/dataset";
import type { Wording } from "./languages/en.js";
import { code } from "./markdown.js";
import type { Voice } from "./voice.js";

/** In the order of the card. */
const PHRASES: Readonly<Record<MaskedKind, keyof Wording>> = {
  email: "maskedEmail",
  phone: "maskedPhone",
  nik: "maskedNik",
  npwp: "maskedNpwp",
  tckn: "maskedTckn",
  identity: "maskedIdentity",
  card: "maskedCard",
  iban: "maskedIban",
  account: "maskedAccount",
  secret: "maskedSecret",
};
const FIRST_PHRASES: typeof PHRASES = { ...PHRASES, phone: "maskedFirstPhone", iban: "maskedFirstIban" };
/** By language, the one country whose national numbers version 1 of the rules knew. */
const FIRST_REGIONS = new Map([
  ["id", ["ID"]],
  ["tr", ["TR"]],
]);

/** What was masked in a source and what was not, by the rules that it was really built with. */
export function maskingSentences({ mask, masking, language }: SourceMethod, voice: Voice): string {
  if (!mask) return voice.words.noMasking;
  const tokens = masking ? maskedKinds(masking) : firstMaskedKinds(language);
  const regions = masking?.regions ?? FIRST_REGIONS.get(language) ?? [];
  const national = regions.length > 0 ? [voice.say("maskedRegions", { regions: voice.list(regions.map(code)) })] : [];
  const phrases = Object.entries(masking ? PHRASES : FIRST_PHRASES) as [MaskedKind, keyof Wording][];
  const kinds = phrases.flatMap(([kind, phrase]) => {
    const token = tokens.get(kind);
    const names = [voice.words[phrase], ...(kind === "phone" ? national : [])];
    return token === undefined ? [] : names.map((name) => `${name} (${code(token)})`);
  });
  return `${voice.say("masking", { kinds: kinds.join("; ") })} ${voice.words[masking ? "notMasked" : "notMaskedAtFirst"]}`;
}
