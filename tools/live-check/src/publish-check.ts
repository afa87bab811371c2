import { randomUUID } from "node:crypto";
import { datasetInfo, deleteRepo, whoAmI } from "@huggingface/hub";
import { messageOf } from "@pustaka/core";
import { HttpError, type HubSettings, hubAccess, hubSettings } from "@pustaka/io";
import { type Check, pustaka } from "./check.js";

function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof HttpError && error.status === 404)) throw error;
}

/** It takes no signal, since it must also run once the check has been stopped. */
async function remove(name: string, hub: HubSettings): Promise<void> {
  try {
    await deleteRepo({ repo: { type: "dataset", name }, accessToken: "", ...hubAccess(hub) }).catch(ignoreMissing);
  } catch (error) {
    throw new Error(`${name} could not be deleted, so delete it by hand: ${messageOf(error)}`);
  }
}

/** Publishes the demo to a new private repository of the token's own account, verifies it there, and deletes it. */
export const publishCheck: Check = {
  name: "publish",
  async run(context) {
    const hub = await hubSettings();
    if (!hub.token) return { outcome: "skipped", detail: "no token was found; set HF_TOKEN to one that may write" };
    const access = { accessToken: "", ...hubAccess(hub, { signal: context.signal }) };
    const account = await whoAmI(access);
    if (account.auth.accessToken?.role === "read") return { outcome: "skipped", detail: "the token can only read" };

    const name = `${account.name}/pustaka-live-check-${randomUUID()}`;
    // Only a repository that this check has made may be deleted.
    if (await datasetInfo({ name, ...access }).catch(ignoreMissing)) throw new Error(`${name} is there already.`);
    try {
      await pustaka(["publish", "demo", "--repo", name, "--out", "out"], context);
      if (!(await datasetInfo({ name, ...access })).private) throw new Error(`${name} was made public.`);
      const { files } = await pustaka<{ files: number }>(["verify", `hf://datasets/${name}`], context);
      return { outcome: "ok", detail: `${files} files published to the private ${name}, verified and deleted` };
    } finally {
      await remove(name, hub);
    }
  },
};
