import * as z from "zod";
import { findLanguage } from "../language/find-language.js";
import { isPhoneRegion } from "./numbering-plans.js";

/** How a source is masked. It is plain data, so that a task, a key and the manifest can hold it. */
export interface Masking {
  /** Their labels are understood, and the first decides how the tokens are spelled. */
  readonly languages: readonly string[];
  /** The countries whose national numbers are known, as sorted ISO 3166 codes. */
  readonly regions: readonly string[];
}

/** A language's code stands for its default masking. */
export type MaskedAs = string | Masking;

/** Raise it when other kinds of detail are masked, since a card tells each source's by this number. */
export const MASKING_VERSION = 2;

const region = z.string().refine((code) => isPhoneRegion(code.toUpperCase()), {
  error: ({ input }) =>
    `${JSON.stringify(input)} is no country's code. Use the two letters of ISO 3166, such as ID, GB or US`,
});

export const maskSettingSchema = z.union([
  z.boolean(),
  z.strictObject({
    regions: z
      .array(region)
      .optional()
      .describe("The countries whose national phone numbers are masked. Default: those of the languages."),
  }),
]);

/** The `mask` of a recipe, a source or `clean`. */
export type MaskSetting = boolean | { readonly regions?: readonly string[] | undefined };

export function regionsIn(setting: MaskSetting | undefined): readonly string[] | undefined {
  return typeof setting === "object" ? setting.regions : undefined;
}

export function maskingFor(language: string | readonly string[], regions?: readonly string[]): Masking {
  const languages = [language].flat();
  const wanted = regions ?? languages.flatMap((code) => findLanguage(code)?.regions ?? []);
  return { languages, regions: [...new Set(wanted.map((code) => code.toUpperCase()))].sort() };
}

export function maskingOf(maskedAs: MaskedAs): Masking {
  return typeof maskedAs === "string" ? maskingFor(maskedAs) : maskedAs;
}
