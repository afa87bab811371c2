import { availableParallelism } from "node:os";
import { PustakaError, SILENT } from "@pustaka/core";
import { type Manifest, readManifest, type WorkFolder } from "@pustaka/dataset";
import { enforceDiskQuota } from "@pustaka/io";
import type { BuildOptions, BuildResult } from "./build-options.js";
import { explainFullDisk, isOutOfDisk, quotaFor } from "./disk.js";
import { guardFinishedFiles } from "./finished-files.js";
import { freeUnfinishedWork } from "./make-room.js";
import { runPhases } from "./phases.js";
import type { Recipe } from "./recipe/schema.js";
import type { Run } from "./run.js";
import { ThreadPool } from "./tasks/thread-pool.js";
import { WaveSize } from "./wave-size.js";
import { OutFolder } from "./write/out-folder.js";

function refuseToShorten(manifest: Manifest | undefined, out: string): void {
  if (!manifest?.sources.some((source) => source.limit === undefined && source.ledger.read > 0)) return;
  throw new PustakaError(`${out} holds a full build, which a run with --limit would replace.`, {
    hint: "Give the trial a folder of its own with --out.",
  });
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
export async function buildWithinDisk(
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
