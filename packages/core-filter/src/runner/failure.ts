import { isPustakaError, PustakaError, UsageError } from "@pustaka/core";
import { createMasker, maskingFor } from "../mask/index.js";

const LONGEST_MESSAGE = 400;
/** So many characters in a row that are also in a text are a quotation of it. */
const QUOTATION = 32;
/** A parser quotes a few characters around a fault, which can be half of an address that masking then misses. */
const FRAGMENT = 5;

/** What is said of a failure, which may end in a log: masked, and without the passages that it quotes from these texts. */
export function withoutPrivateText(message: string, texts: readonly string[], languages: readonly string[]): string {
  const mask = createMasker(maskingFor(languages));
  const raw = texts.join("\n");
  const masked = texts.map((text) => mask(text).text).join("\n");
  const shown = message.slice(0, LONGEST_MESSAGE + QUOTATION);
  const hidden = new Uint8Array(shown.length);
  for (let start = 0; start + FRAGMENT <= shown.length; start++) {
    const fragment = shown.slice(start, start + FRAGMENT);
    if (!raw.includes(fragment)) continue;
    if (!masked.includes(fragment)) hidden.fill(1, start, start + FRAGMENT);
    const passage = shown.slice(start, start + QUOTATION);
    if (passage.length === QUOTATION && raw.includes(passage)) hidden.fill(1, start, start + QUOTATION);
  }
  let left = "";
  for (let at = 0; at < Math.min(shown.length, LONGEST_MESSAGE); at++) {
    left += hidden[at] ? (hidden[at - 1] ? "" : "…") : shown[at];
  }
  return mask(left).text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** Anything can be thrown, and `fetch` keeps what went wrong in its error's cause. */
export function describeThrown(thrown: unknown): string {
  const { message, cause } = (thrown ?? {}) as Partial<Error>;
  if (typeof message !== "string") {
    return typeof thrown === "object" && thrown !== null ? "it threw an object that is no Error" : String(thrown);
  }
  const inner = (cause as Partial<Error> | undefined)?.message;
  return typeof inner === "string" && inner !== "" && !message.includes(inner) ? `${message} (${inner})` : message;
}

/** The error's own hint, or the first place in its stack that is a file. */
export function hintFor(thrown: unknown): string | undefined {
  if (isPustakaError(thrown)) return thrown.hint;
  const { stack, message = "" } = (thrown ?? {}) as Partial<Error>;
  const frames = typeof stack === "string" ? stack.slice(stack.indexOf(message) + message.length) : "";
  const place = /^\s+at (?:.*\()?(?!node:)([^()]+:\d+):\d+\)?$/m.exec(frames)?.[1];
  return place && `It was thrown at ${place.replace(/\?v=\w+/, "")}.`;
}

export function startFailure(step: string, thrown: unknown): PustakaError {
  const Kind = (thrown as Error | undefined)?.name === "UsageError" ? UsageError : PustakaError;
  return new Kind(`The step ${step} could not start: ${describeThrown(thrown)}`, {
    hint: hintFor(thrown),
    code: "step_failed",
    cause: thrown,
  });
}
