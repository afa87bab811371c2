import { UsageError } from "@pustaka/core";
import { CARD_PATH, TOKENIZER_PATH } from "@pustaka/dataset";
import type { FinishStep } from "./build-options.js";
import type { Recipe } from "./recipe/schema.js";
import type { OutFolder } from "./write/out-folder.js";

/**
 * The card and the tokenizer come from finish steps, which the caller brings. A build without them would remove those
 * files, and could not keep them either, since they describe the old rows. Returns the steps with a last one that
 * refuses such a build. If there are no steps, it refuses at once.
 */
export function guardFinishedFiles(recipe: Recipe, out: OutFolder, steps: readonly FinishStep[] = []): FinishStep[] {
  const owned = out.owned();
  // Steps that make a card follow the recipe, which may have given its tokenizer up.
  const keepsTokenizer = recipe.tokenizer !== undefined || steps.length === 0;
  const needed = [CARD_PATH, ...(keepsTokenizer ? [TOKENIZER_PATH] : [])].filter((path) => owned.has(path));

  function requireAll(made: readonly string[]): void {
    const lost = needed.filter((path) => !made.includes(path));
    if (lost.length === 0) return;
    throw new UsageError(
      `${out.root} holds ${lost.join(" and ")}, which this build has no finish step to make again.`,
      {
        hint: "Build this folder with the `pustaka build` command, or give build() a folder of its own as `out`.",
        code: "would_lose_files",
      },
    );
  }
  if (steps.length > 0) return [...steps, async ({ manifest }) => requireAll(manifest.files.map(({ path }) => path))];
  requireAll([]);
  return [];
}
