import { CARD_PATH, ledgerOf, ownColumnsOf } from "@pustaka/dataset";
import type { BuildResult } from "./build-options.js";
import { checkDisk } from "./disk.js";
import { checkFinishSteps } from "./finish.js";
import { freeOutdatedWork } from "./make-room.js";
import { currentBlocks } from "./plan/blocks.js";
import { type PlannedSource, partsOf, planSources } from "./plan/plan.js";
import { restoreIndexes } from "./plan/restore.js";
import type { Run } from "./run.js";
import { removeStaleScans } from "./tidy.js";
import { runWaves } from "./waves.js";
import { statusWhenDone } from "./write/draft-manifest.js";

const BAD_ROWS_SHOWN = 5;

async function approvePlan({ recipe, options }: Run, sources: readonly PlannedSource[]): Promise<void> {
  const hasSteps = Boolean(options.finish?.length);
  await options.mirror?.approve({
    name: recipe.name,
    language: recipe.language,
    card: hasSteps ? (recipe.card ?? {}) : undefined,
    hasTokenizer: hasSteps && recipe.tokenizer !== undefined,
    sources: sources.map((source) => {
      const { name, limit, inputs, facts, method } = source.description;
      const columns = ownColumnsOf(source.description);
      return { name, limit, inputs, columns, facts, status: statusWhenDone(source), keyed: method.dedup === "keyed" };
    }),
  });
}

export async function runPhases(run: Run): Promise<BuildResult> {
  // The card is written last; finding its place taken should not cost a whole run.
  if (run.options.finish?.length) run.out.requireOwnedOrAbsent(CARD_PATH);
  const blocks = await currentBlocks(run);
  const sources = await planSources(run, blocks.listed);
  await approvePlan(run, sources);
  await checkFinishSteps(run);
  await removeStaleScans(run, sources);
  if (run.waveSize.shortages > 0) await freeOutdatedWork(run, sources);
  await checkDisk(run, sources);
  for (const source of sources) await restoreIndexes(run, source);

  const manifest = await runWaves(run, sources, blocks);
  const badRows = sources.map((source) => [
    source.name,
    partsOf(source)
      .flatMap((part) => part.badRows ?? [])
      .slice(0, BAD_ROWS_SHOWN),
  ]);
  return { manifest, ledger: ledgerOf(manifest), badRows: Object.fromEntries(badRows) };
}
