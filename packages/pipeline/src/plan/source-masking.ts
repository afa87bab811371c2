import { MASKING_VERSION, maskingFor, regionsIn } from "@pustaka/core-filter";
import type { SourceMethod } from "@pustaka/dataset";
import { listOf, type Recipe, type RecipeSource } from "../recipe/schema.js";

/** Sources that keep some of the recipe's languages are masked alike, or dedup and blocks would miss copies among them. */
function maskedLanguages(recipe: Recipe, entry: RecipeSource): readonly string[] {
  const [all, own] = [listOf(recipe.language), listOf(entry.language ?? recipe.language)];
  return own.every((code) => all.includes(code)) ? all : own;
}

/** A source's `mask: true` only turns masking on, and so keeps the recipe's regions. */
export function sourceMasking(recipe: Recipe, entry: RecipeSource): Pick<SourceMethod, "mask" | "masking"> {
  if ((entry.mask ?? recipe.mask) === false) return { mask: false };
  const masking = maskingFor(maskedLanguages(recipe, entry), regionsIn(entry.mask) ?? regionsIn(recipe.mask));
  return { mask: true, masking: { version: MASKING_VERSION, ...masking } };
}

/** The `mask` with which a recipe masks as this source was masked. */
export function maskSettingOf({ mask, masking }: SourceMethod): boolean | { regions: string[] } {
  return masking ? { regions: [...masking.regions] } : mask;
}

/** The same as a recipe's text, which names regions only if they are not the default ones. */
export function spellMaskSetting({ mask, masking }: SourceMethod): string {
  const isDefault = !masking || masking.regions.join() === maskingFor(masking.languages).regions.join();
  return isDefault ? String(mask) : `{ regions: [${masking.regions.join(", ")}] }`;
}
