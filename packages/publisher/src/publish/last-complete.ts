import { type HubFetchOptions, type HubSettings, hubAccess } from "@pustaka/io";
import { HubSnapshot } from "../hub-snapshot.js";

/** Ends the title of every commit that leaves the manifest incomplete. */
export const UNFINISHED = "(unfinished)";

/**
 * The repository as the last publish that finished left it, or undefined if none has. Where the history was squashed
 * since, it is the oldest commit that remains, and its manifest is incomplete.
 */
export async function findLastComplete(
  head: HubSnapshot | undefined,
  hub: HubSettings,
  options: HubFetchOptions,
): Promise<HubSnapshot | undefined> {
  if (!head?.manifest) return undefined;
  if (head.manifest.complete) return head;
  const { listCommits } = await import("@huggingface/hub");
  const { at } = head;
  const repo = { type: "dataset", name: at.repo } as const;
  let oldest = head;
  for await (const { oid, title } of listCommits({ repo, revision: at.revision, ...hubAccess(hub, options) })) {
    // A publish in waves makes hundreds of these, and each manifest may be megabytes.
    if (oid === at.revision || title.endsWith(UNFINISHED)) continue;
    oldest = await HubSnapshot.take({ ...at, revision: oid }, hub, options, head);
    if (!oldest.manifest) return undefined;
    if (oldest.manifest.complete) break;
  }
  return oldest;
}
