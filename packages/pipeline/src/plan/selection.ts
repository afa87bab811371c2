import { PustakaError, UsageError } from "@pustaka/core";
import type { SourceEntry } from "@pustaka/dataset";
import { requireSourceNames } from "../recipe/load.js";
import type { Run } from "../run.js";
import { findPublished } from "./published-source.js";
import { type SourceSetup, setUpSource } from "./source-setup.js";

export interface Selected {
  /** Absent for a source that is left in place. */
  readonly setup?: SourceSetup;
  /** What an earlier build finished of it, in this format and directory. */
  readonly built?: SourceEntry | undefined;
}

function findBuilt(run: Run, name: string): SourceEntry | undefined {
  return run.earlier
    .filter(({ format, directory }) => format === run.recipe.format && directory === run.recipe.directory)
    .flatMap((manifest) => manifest.sources)
    .find((source) => source.name === name && source.ledger.status !== "partial");
}

function requireBuilt(run: Run, name: string): SourceEntry[] {
  const built = findBuilt(run, name);
  if (built) return [built];
  const holder = run.earlier.find(({ sources }) =>
    sources.some((source) => source.name === name && source.shards.length > 0),
  );
  if (!holder) return [];
  const sameLayout = holder.format === run.recipe.format && holder.directory === run.recipe.directory;
  const cause = sameLayout ? "is half built" : `was built as ${holder.format} in ${holder.directory}/`;
  throw new PustakaError(`${name} ${cause}, so it cannot be left in place.`, { hint: "Build that source too." });
}

/** Near dedup against a source that has no signatures would find nothing, and say nothing. */
function requireSignatures(selected: readonly Selected[]): void {
  const near = selected.find(({ setup }) => setup?.method.dedup === "near")?.setup;
  const unsigned = selected
    .flatMap(({ setup, built }) => (setup ? [] : built!))
    .filter(
      ({ method, lexicon, ledger }) => !method.signatures && method.dedup !== "keyed" && !lexicon && ledger.kept > 0,
    )
    .map(({ name }) => name);
  if (!near || unsigned.length === 0) return;
  throw new PustakaError(
    `${near.entry.name} has \`dedup: near\`, but cannot be compared with what was built without it: ${unsigned.join(", ")}.`,
    { hint: "Build those sources too." },
  );
}

/** Applies `--only`, `--skip` and `--commercial-only`. The result is in the recipe's order. */
export async function selectSources(run: Run): Promise<Selected[]> {
  const { only, skip = [], commercialOnly, resolveAdapter } = run.options;
  requireSourceNames(run.recipe, only ?? [], "--only");
  requireSourceNames(run.recipe, skip, "--skip");

  const all: Selected[] = [];
  for (const entry of run.recipe.sources) {
    const { name } = entry;
    if (skip.includes(name) || (only && !only.includes(name))) {
      all.push(...requireBuilt(run, name).map((built) => ({ built })));
      continue;
    }
    const published = findPublished(run.options.mirror?.lastComplete, name);
    const setup = await setUpSource(run.recipe, entry, { resolveAdapter, work: run.work, published });
    const built = findBuilt(run, name);
    all.push({ setup, built: built?.ledger.status === "complete" ? built : undefined });
  }
  if (only || skip.length > 0) {
    const unnamed = new Set(run.earlier.flatMap((manifest) => manifest.sources.map((source) => source.name)));
    for (const { name } of run.recipe.sources) unnamed.delete(name);
    all.push(...[...unnamed].flatMap((name) => requireBuilt(run, name)).map((built) => ({ built })));
  }

  const selected = all.filter(({ setup, built }) => {
    const { license, commercialUse } = (setup ?? built!).facts;
    if (!commercialOnly || commercialUse === "yes") return true;
    const cause = commercialUse === "no" ? "does not allow" : "is not known to allow";
    run.reporter.note(`Left out ${(setup?.entry ?? built!).name}: its licence (${license}) ${cause} commercial use.`);
    return false;
  });
  if (!selected.some(({ setup }) => setup)) throw new UsageError("No source is left to build.");
  requireSignatures(selected);
  return selected;
}
