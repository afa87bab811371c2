import type { Input } from "../input.js";
import { hubAccess } from "./hub-fetch.js";
import { formatHubLocation } from "./hub-location.js";
import type { HubSettings } from "./hub-settings.js";
import type { RetryOptions } from "./retry.js";

/** A dataset at one commit. */
export interface HubRevision {
  /** Its present name, which differs from the one asked for if it was renamed. */
  readonly repo: string;
  readonly revision: string;
  /** Undefined if the server does not say. */
  readonly private: boolean | undefined;
}

export async function resolveHubRevision(
  { repo, revision = "main" }: { readonly repo: string; readonly revision?: string | undefined },
  hub: HubSettings,
  options: RetryOptions,
): Promise<HubRevision> {
  const { datasetInfo } = await import("@huggingface/hub");
  const info = await datasetInfo({ name: repo, revision, additionalFields: ["sha"], ...hubAccess(hub, options) });
  return { repo: info.name ?? repo, revision: info.sha, private: info.private };
}

/** The files of one folder, or of the whole repository, as pinned inputs. */
export async function listHubFiles(
  at: HubRevision,
  { folder, recursive }: { readonly folder: string; readonly recursive: boolean },
  hub: HubSettings,
  options: RetryOptions,
): Promise<Input[]> {
  const { listFiles } = await import("@huggingface/hub");
  const repo = { type: "dataset", name: at.repo } as const;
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
  const repo = { type: "dataset", name: at.repo } as const;
  const [entry] = await pathsInfo({ repo, revision: at.revision, paths: [path], ...hubAccess(hub, options) });
  return entry?.type === "file" ? inputOfEntry(at, entry) : undefined;
}

export function hubInput(
  { repo, revision }: Pick<HubRevision, "repo" | "revision">,
  { name, size, checksum }: Pick<Input, "name" | "size" | "checksum">,
): Input {
  const address = formatHubLocation({ repo, revision, path: name });
  const origin = formatHubLocation({ repo, revision: undefined, path: name });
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
