import { rulesForIds } from "./id-masker.js";
import { decodeString, encodeLike, isSpace, isString, jsonTokensOf } from "./json-tokens.js";
import type { Masked, Masker } from "./masked.js";
import type { MaskedAs } from "./masking.js";
import { maskRulesOf } from "./rules.js";
import { maskerOf } from "./text-masker.js";

/** Every rule needs a digit of some script, an equals sign, an at sign or a long word. An escape has digits too. */
const MAY_HOLD_DETAIL = /[\d@=&\u0660-\uffff]|at[\])}]|[\w-]{16}/i;
const LONG_INTEGER = /^\d{7,}(?:\.0)?$/;
/** A key such as `phone` announces its value, as the same word does in a text. */
const LABEL = /^[^\d@"\\]{1,40}$/;
const LONGEST_LABELLED = 200;

/** An object or a list that has not ended yet. */
interface Open {
  readonly isObject: boolean;
  /** The key of the value at hand. A list's items have the list's key. */
  key: string;
  /** Where each of its keys is among the tokens. */
  readonly keyPlaces: number[];
}

function maskAfter(key: string, value: string, mask: Masker): Masked {
  if (value.length > LONGEST_LABELLED || !LABEL.test(key)) return mask(value);
  const label = `${key.replace(/(?<=[a-z])(?=[A-Z][a-z]{3})/g, " ")}: `;
  const { text, count } = mask(label + value);
  return text.startsWith(label) ? { text: text.slice(label.length), count } : mask(value);
}

/** Two keys that became the same would lose a value to any parser, so the later one gets a number. */
function keepKeysApart(tokens: readonly string[], masked: string[], keyPlaces: readonly number[]): void {
  const changed = keyPlaces.filter((place) => masked[place] !== tokens[place]);
  if (changed.length === 0) return;
  const taken = new Set(keyPlaces.flatMap((at) => (masked[at] === tokens[at] ? decodeString(tokens[at]!) : [])));
  const lastNumbers = new Map<string, number>();
  for (const place of changed) {
    const wanted = decodeString(masked[place]!);
    let key = wanted;
    let number = lastNumbers.get(wanted) ?? 1;
    while (taken.has(key)) key = `${wanted} ${++number}`;
    lastNumbers.set(wanted, number);
    taken.add(key);
    masked[place] = encodeLike(tokens[place]!, key);
  }
}

/** The name of the column, if it is given, counts as a label. */
export type ValueMasker = (value: string, column?: string) => Masked;

/** For a carried value. One that holds JSON is masked string by string, so it parses as before and keeps the rest. */
export function createValueMasker(maskedAs: MaskedAs): ValueMasker {
  const rules = maskRulesOf(maskedAs);
  const maskText = maskerOf(rules);
  const maskNumber = maskerOf(rulesForIds(rules), false);

  function maskToken(token: string, key: string): Masked {
    if (!isString(token) && !LONG_INTEGER.test(token)) return { text: token, count: 0 };
    const { text, count } = isString(token)
      ? maskValue(decodeString(token), key)
      : maskAfter(key, token.replace(/\.0$/, ""), maskNumber);
    if (count === 0) return { text: token, count };
    return { text: isString(token) ? encodeLike(token, text) : `"${text}"`, count };
  }

  function maskJson(tokens: readonly string[]): Masked {
    const masked = [...tokens];
    const open: Open[] = [];
    let count = 0;
    let previous = "";
    for (const [place, token] of tokens.entries()) {
      if (isSpace(token)) continue;
      const inner = open.at(-1);
      const isKey = inner?.isObject === true && (previous === "{" || previous === ",");
      previous = token;
      if (token === "{" || token === "[") open.push({ isObject: token === "{", key: inner?.key ?? "", keyPlaces: [] });
      else if (token === "}" || token === "]") keepKeysApart(tokens, masked, open.pop()!.keyPlaces);
      else {
        const result = maskToken(token, isKey ? "" : (inner?.key ?? ""));
        masked[place] = result.text;
        count += result.count;
        if (!isKey) continue;
        inner.key = token.slice(1, -1);
        inner.keyPlaces.push(place);
      }
    }
    return { text: masked.join(""), count };
  }

  function maskValue(value: string, key: string): Masked {
    if (!MAY_HOLD_DETAIL.test(value)) return { text: value, count: 0 };
    const tokens = jsonTokensOf(value);
    return tokens ? maskJson(tokens) : maskAfter(key, value, maskText);
  }

  return (value, column = "") => maskValue(value, column);
}
