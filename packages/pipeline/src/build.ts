import { existsSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { codeOf, isPustakaError, messageOf, PustakaError, SILENT, UsageError } from "@pustaka/core";
import { CARD_PATH, defaultWorkFolder, ledgerOf, type Manifest, readManifest, WorkFolder } from "@pustaka/dataset";
import { isInside, isUnwritable, lockFolder, makeWritableFolder } from "@pustaka/io";
import type { BuildOptions, BuildResult } from "./build-options.js";
import { checkDisk } from "./disk.js";
import { checkFinishSteps } from "./finish.js";
import { guardFinishedFiles } from "./finished-files.js";
import { currentBlocks } from "./plan/blocks.js";
import { type PlannedSource, partsOf, planSources } from "./plan/plan.js";
import { restoreIndexes } from "./plan/restore.js";
import type { Recipe } from "./recipe/schema.js";
import type { Run } from "./run.js";
import { ThreadPool } from "./tasks/thread-pool.js";
import { removeStaleScans } from "./tidy.js";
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
  const sources = await planSources(run);
  await approvePlan(run, sources);
  await checkFinishSteps(run);
  await removeStaleScans(run, sources);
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

function explainDiskError(error: unknown, out: string): unknown {
  if (isUnwritable(error) && !isPustakaError(error)) {
    return new PustakaError(`Building ${out} stopped at a file that it may not use (${messageOf(error)}).`, {
      hint: "Check the owner and the permissions of that path, then run the same command again. Finished work is kept.",
      cause: error,
    });
  }
  if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error) ?? "")) return error;
  return new PustakaError(`The disk is full, or allows no more: building ${out} stopped (${messageOf(error)}).`, {
    hint: "Free some space and run the same command again. Finished work is kept.",
    cause: error,
  });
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
  const workers = options.workers ?? availableParallelism();
  const threads = new ThreadPool(workers);
  // Ends the downloads that are still running when something else fails.
  const ending = new AbortController();
  const releases: (() => void)[] = [];
  try {
    threads.warmUp();
    for (const folder of [root, work.root]) {
      await makeWritableFolder(folder, "--out and --work name folders in which you may write.");
      releases.push(await lockFolder(folder));
    }
    const out = new OutFolder(root, work, options.mirror, await readManifest(root));
    await out.finishKilledCommit();
    const local = out.manifest;
    if (options.limit !== undefined) refuseToShorten(local, root);
    return await runPhases({
      ...{ recipe, work, out, threads, workers },
      options: { ...options, finish: guardFinishedFiles(recipe, out, options.finish) },
      earlier: [options.mirror?.manifest ?? [], local ?? []].flat(),
      executor: options.executor ?? threads,
      reporter: options.reporter ?? SILENT,
      signal: AbortSignal.any([ending.signal, options.signal ?? []].flat()),
    });
  } catch (error) {
    throw explainDiskError(error, root);
  } finally {
    ending.abort();
    await threads.close();
    for (const release of releases) release();
    // A run that failed before it wrote anything leaves no empty folders.
    for (const folder of newFolders) await rmdir(folder).catch(() => {});
  }
}
