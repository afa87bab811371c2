import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { CrawlResult } from "@pustaka/core";
import { type Check, pustaka } from "./check.js";

/** Long past, so that every court has published its decisions. */
const MONTH = "2024-03";

/** Asks one court how many decisions it has for one month. It fetches no decision, and needs no baseline. */
export function listingCheck(name: string, recipe: string, source: string, options: object = {}): Check {
  return {
    name: `list ${name}`,
    async run(context) {
      const alone = { extends: recipe, sources: [{ name: source, input: [], options }] };
      await writeFile(join(context.folder, "recipe.yaml"), JSON.stringify(alone));
      const words = ["crawl", "recipe.yaml", "--only", source, "--from", MONTH, "--to", MONTH, "--dry-run"];
      const { sources } = await pustaka<{ sources: Record<string, CrawlResult> }>(words, context);
      const decisions = sources[source]!.estimate.pages;
      if (decisions === 0) throw new Error(`The site lists no decision for ${MONTH}.`);
      return { outcome: "ok", detail: `${decisions} decisions in ${MONTH}` };
    },
  };
}
