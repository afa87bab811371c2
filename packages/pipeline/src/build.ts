import { existsSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { isPustakaError, messageOf, PustakaError, SILENT, UsageError } from "@pustaka/core";
import { CARD_PATH, defaultWorkFolder, ledgerOf, type Manifest, readManifest, WorkFolder } from "@pustaka/dataset";
import { enforceDiskQuota, isInside, isUnwritable, lockFolder, makeWritableFolder } from "@pustaka/io";
import type { BuildOptions, BuildResult } from "./build-options.js";
import { checkDisk, explainFullDisk, isOutOfDisk, quotaFor } from "./disk.js";
import { checkFinishSteps } from "./finish.js";
import { guardFinishedFiles } from "./finished-files.js";
import { freeOutdatedWork, freeUnfinishedWork } from "./make-room.js";
import { currentBlocks } from "./plan/blocks.js";
import { type PlannedSource, partsOf, planSources } from "./plan/plan.js";
import { restoreIndexes } from "./plan/restore.js";
import type { Recipe } from "./recipe/schema.js";
import type { Run } from "./run.js";
import { ThreadPool } from "./tasks/thread-pool.js";
import { removeStaleScans } from "./tidy.js";
import { WaveSize } from "./wave-size.js";
import { runWaves } from "./waves.js";
import { statusWhenDone } from "./write/draft-manifest.js";
import { OutFolder } from "./write/out-folder.js";

const BAD_ROWS_SHOWN = 5;

function refuseToShorten(manifest: Manifest | undefined, out: string): void {
  if (!manifest?.sources.some((source) => source.limit === undefined && source.ledger.read > 0)) return;
  throw new PustakaError(`${out} holds a full build, which a run with --limit would replace.`, {
    hint: "Give the trial a folder of its own with --out.",
  });
}

async function approvePlan({ recipe, options }: Run, sources: readonly PlannedSource[]): Promise<void> {
  const hasSteps = Boolean(options.finish?.length);
  await options.mirror?.approve({
    name: recipe.name,
    language: recipe.language,
    card: hasSteps ? (recipe.card ?? {}) : undefined,
    hasTokenizer: hasSteps && recipe.tokenizer !== undefined,
    sources: sources.map((source) => {
      const { name, limit, inputs, columns, facts, method } = source.description;
      return { name, limit, inputs, columns, facts, status: statusWhenDone(source), keyed: method.dedup === "keyed" };
    }),
  });
}

async function runPhases(run: Run): Promise<BuildResult> {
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

interface Attempt extends Pick<Run, "recipe" | "options" | "work" | "reporter" | "waveSize" | "quota"> {
  readonly root: string;
}

/** Runs the phases with threads of its own, none of which is still writing when it ends. */
async function attemptBuild({ root, ...attempt }: Attempt): Promise<BuildResult> {
  const { options, work, waveSize, quota } = attempt;
  const workers = options.workers ?? availableParallelism();
  const threads = new ThreadPool(workers, quota);
  // Ends the downloads that are still running when something else fails.
  const ending = new AbortController();
  const liftQuota = enforceDiskQuota(quota);
  try {
    threads.warmUp();
    const out = new OutFolder(root, work, options.mirror, await readManifest(root));
    const mirrored = options.mirror?.manifest;
    if (waveSize.shortages > 0) await freeUnfinishedWork(work, out, options.mirror);
    else await out.finishKilledCommit();
    if (options.limit !== undefined) refuseToShorten(out.manifest, root);
    return await runPhases({
      ...{ ...attempt, out, threads, workers },
      options: { ...options, finish: guardFinishedFiles(attempt.recipe, out, options.finish) },
      mirrored,
      earlier: [mirrored ?? [], out.manifest ?? []].flat(),
      executor: options.executor ?? threads,
      signal: AbortSignal.any([ending.signal, options.signal ?? []].flat()),
    });
  } finally {
    ending.abort();
    await threads.close();
    liftQuota();
  }
}

/** A disk that runs out ends an attempt as a kill would. The next frees what it can, and goes on in smaller waves. */
async function buildWithinDisk(
  recipe: Recipe,
  options: BuildOptions,
  root: string,
  work: WorkFolder,
): Promise<BuildResult> {
  const reporter = options.reporter ?? SILENT;
  for (let shortages = 0; ; shortages++) {
    const waveSize = new WaveSize(shortages);
    const quota = quotaFor(root, work, options.maxDisk ?? options.mirror?.maxDisk);
    try {
      return await attemptBuild({ recipe, options, root, work, reporter, waveSize, quota });
    } catch (error) {
      if (!isOutOfDisk(error)) throw error;
      if (waveSize.lastResort) throw explainFullDisk(error, quota);
      reporter.note("The disk has run short. Freeing what can be made again, and going on in smaller waves.");
    }
  }
}

/** Makes OUT the dataset that the recipe describes, doing only the work that no earlier run has done. */
export async function build(recipe: Recipe, options: BuildOptions): Promise<BuildResult> {
  const root = resolve(options.out);
  const work = new WorkFolder(resolve(options.work ?? defaultWorkFolder(root)));
  if (isInside(work.root, root)) {
    throw new UsageError(`The work folder ${work.root} is inside ${root}, which is published.`, {
      hint: "Choose another --work.",
    });
  }
  const newFolders = [root, work.root].filter((folder) => !existsSync(folder));
  const releases: (() => void)[] = [];
  try {
    for (const folder of [root, work.root]) {
      await makeWritableFolder(folder, "--out and --work name folders in which you may write.");
      releases.push(await lockFolder(folder));
    }
    return await buildWithinDisk(recipe, options, root, work);
  } catch (error) {
    if (!isUnwritable(error) || isPustakaError(error)) throw error;
    throw new PustakaError(`Building ${root} stopped at a file that it may not use (${messageOf(error)}).`, {
      hint: "Check the owner and the permissions of that path, then run the same command again. Finished work is kept.",
      cause: error,
    });
  } finally {
    for (const release of releases) release();
    // A run that failed before it wrote anything leaves no empty folders.
    for (const folder of newFolders) await rmdir(folder).catch(() => {});
  }
}
