import { findCandidates, watchFor } from "./candidates.js";
import { maskCredentials } from "./credentials.js";
import { maskText } from "./mask-text.js";
import { type Masker, maskInTurn } from "./masked.js";
import type { MaskRules } from "./number-rule.js";
import { secretMaskerOf, TOKEN_NAME_ENDINGS } from "./secrets.js";

export type ByteMasker = (bytes: Uint8Array) => { bytes: Uint8Array; count: number };

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** With `secrets` false, it masks contact details and identity numbers alone. */
export function byteMaskerOf(rules: MaskRules, secrets = true): ByteMasker {
  const maskDetails = secrets ? byteMaskerOf(rules, false) : undefined;
  const passwordLabels = rules.labels?.passwords ?? [];
  if (rules.labels) watchFor(rules.labels.ofNumbers, [...passwordLabels, ...TOKEN_NAME_ENDINGS]);
  let maskSecrets: Masker | undefined;
  return (bytes) => {
    const { stretches, mayHoldSecret } = findCandidates(bytes);
    // Secrets go first, since a password before its host reads as an e-mail address.
    if (maskDetails && mayHoldSecret) {
      maskSecrets ??= secretMaskerOf(passwordLabels);
      const withoutSecrets = maskInTurn(decoder.decode(bytes), maskCredentials, maskSecrets);
      if (withoutSecrets.count > 0) {
        const masked = maskDetails(Buffer.from(withoutSecrets.text));
        return { bytes: masked.bytes, count: masked.count + withoutSecrets.count };
      }
    }
    const pieces: Uint8Array[] = [];
    let copied = 0;
    let count = 0;
    for (const { start, end } of stretches) {
      const masked = maskText(decoder.decode(bytes.subarray(start, end)), rules);
      if (masked.count === 0) continue;
      pieces.push(bytes.subarray(copied, start), Buffer.from(masked.text));
      copied = end;
      count += masked.count;
    }
    return { bytes: count === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(copied)]), count };
  };
}

export function maskerOf(rules: MaskRules, secrets = true): Masker {
  const maskBytes = byteMaskerOf(rules, secrets);
  return (text) => {
    const { bytes, count } = maskBytes(Buffer.from(text));
    return { text: count === 0 ? text : decoder.decode(bytes), count };
  };
}
