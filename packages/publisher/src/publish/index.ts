import type { DatasetDraft, FileEntry, Manifest } from "@pustaka/dataset";
import type { HubFetchOptions } from "@pustaka/io";
import type { CardSettings } from "../card/index.js";
import type { HubSnapshot } from "../hub-snapshot.js";
import { HubRepository } from "./hub-repository.js";
import type { PublishOptions, PublishResult } from "./options.js";
import { Publication, requireFinished } from "./publication.js";

export type { PublishOptions, PublishResult };

/** The repository, as a build sees it. It has the shape of the pipeline's `mirror` option. */
export interface HubMirror {
  readonly location: string;
  readonly manifest: Manifest | undefined;
  readonly lastComplete: HubSnapshot | undefined;
  readonly dryRun: boolean | undefined;
  holds(file: FileEntry): boolean;
  fetch(file: FileEntry, destination: string): Promise<void>;
  approve(draft: DatasetDraft<CardSettings>): Promise<void>;
  approveRows(source: string, lostRows: number, hint?: string): void;
  afterWave(manifest: Manifest): Promise<void>;
}

class EndOfDryRun extends Error {}

/** Makes a Hub repository equal to a built folder. */
export async function publishFolder(folder: string, options: PublishOptions): Promise<PublishResult> {
  await requireFinished(folder);
  return (await Publication.begin(folder, options)).finish({ justBuilt: false });
}

/** Has `build` fill the folder, going on from what the repository holds, and uploads each wave and the result. */
export async function publishWhileBuilding(
  folder: string,
  build: (mirror: HubMirror) => Promise<unknown>,
  options: PublishOptions,
): Promise<PublishResult> {
  const publication = await Publication.begin(folder, options);
  try {
    await build({
      location: `hf://datasets/${publication.repository.name}`,
      get manifest() {
        return publication.repository.snapshot?.manifest;
      },
      dryRun: options.dryRun,
      lastComplete: publication.repository.lastComplete,
      holds: (file) => publication.holds(file),
      fetch: (file, destination) => publication.repository.snapshot!.fetch(file, destination),
      approve: (draft) => publication.approvePlan(draft),
      approveRows: (source, lostRows, hint) => publication.approveRows(source, lostRows, hint),
      async afterWave(manifest) {
        await publication.uploadWave(manifest);
        // Nothing was uploaded, so nothing can be freed to make room for the next wave.
        if (options.dryRun) throw new EndOfDryRun();
      },
    });
  } catch (error) {
    if (error instanceof EndOfDryRun) return publication.result;
    throw error;
  }
  return publication.finish({ justBuilt: true });
}

/** What the last publish that finished left in a repository. Undefined if there is no such repository or publish. */
export async function readPublished(repo: string, options: HubFetchOptions): Promise<HubSnapshot | undefined> {
  return (await HubRepository.open(repo, options, { toWrite: false })).lastComplete;
}
