import type { Input } from "../input.js";
import { hubAccess } from "./hub-fetch.js";
import { formatHubLocation, type HubLocation } from "./hub-location.js";
import type { HubSettings } from "./hub-settings.js";
import type { RetryOptions } from "./retry.js";

/** A repository at one commit. */
export interface HubRevision {
  /** Its present name, which differs from the one asked for if it was renamed. */
  readonly repo: string;
  readonly isModel?: boolean | undefined;
  readonly revision: string;
  /** Undefined if the server does not say. */
  readonly private: boolean | undefined;
}

export async function resolveHubRevision(
  { repo, isModel, revision = "main" }: Pick<HubLocation, "repo"> & Partial<HubLocation>,
  hub: HubSettings,
  options: RetryOptions,
): Promise<HubRevision> {
  const { datasetInfo, modelInfo } = await import("@huggingface/hub");
  const question = { name: repo, revision, additionalFields: ["sha" as const], ...hubAccess(hub, options) };
  const info = await (isModel ? modelInfo(question) : datasetInfo(question));
  return { repo: info.name ?? repo, ...(isModel && { isModel }), revision: info.sha, private: info.private };
}

/** The files of one folder, or of the whole repository, as pinned inputs. */
export async function listHubFiles(
  at: HubRevision,
  { folder, recursive }: { readonly folder: string; readonly recursive: boolean },
  hub: HubSettings,
  options: RetryOptions,
): Promise<Input[]> {
  const { listFiles } = await import("@huggingface/hub");
  const repo = { type: at.isModel ? "model" : "dataset", name: at.repo } as const;
  const inputs: Input[] = [];
  const listing = listFiles({ repo, revision: at.revision, path: folder, recursive, ...hubAccess(hub, options) });
  for await (const entry of listing) {
    if (entry.type === "file") inputs.push(inputOfEntry(at, entry));
  }
  return inputs;
}

/** Undefined if the path is a folder or is not there. */
export async function findHubFile(
  at: HubRevision,
  path: string,
  hub: HubSettings,
  options: RetryOptions,
): Promise<Input | undefined> {
  const { pathsInfo } = await import("@huggingface/hub");
  const repo = { type: at.isModel ? "model" : "dataset", name: at.repo } as const;
  const [entry] = await pathsInfo({ repo, revision: at.revision, paths: [path], ...hubAccess(hub, options) });
  return entry?.type === "file" ? inputOfEntry(at, entry) : undefined;
}

export function hubInput(
  { repo, isModel, revision }: Omit<HubRevision, "private">,
  { name, size, checksum }: Pick<Input, "name" | "size" | "checksum">,
): Input {
  const address = formatHubLocation({ repo, isModel, revision, path: name });
  const origin = formatHubLocation({ repo, isModel, revision: undefined, path: name });
  return { name, size, checksum, address, remote: true, origin, revision };
}

interface Entry {
  readonly path: string;
  readonly size: number;
  readonly oid?: string;
  readonly lfs?: { readonly oid: string; readonly size: number };
}

function inputOfEntry(at: HubRevision, { path, size, oid, lfs }: Entry): Input {
  return hubInput(at, { name: path, size: lfs?.size ?? size, checksum: lfs ? `sha256:${lfs.oid}` : `git:${oid}` });
}
