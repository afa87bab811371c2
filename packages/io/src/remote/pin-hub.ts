import { posix } from "node:path";
import { PustakaError } from "@pustaka/core";
import type { Input, InputOptions } from "../input.js";
import { sortNaturally } from "../natural-order.js";
import { isNonData } from "../non-data.js";
import { HttpError } from "./http-error.js";
import { bearerOf } from "./hub-fetch.js";
import { findHubFile, type HubRevision, listHubFiles, resolveHubRevision } from "./hub-files.js";
import { formatHubLocation, type HubLocation, repositoryPath, resolveUrl } from "./hub-location.js";
import type { HubSettings } from "./hub-settings.js";
import { explainHubError } from "./refusals.js";
import { retry } from "./retry.js";
import { send } from "./send.js";

export async function pinHub(location: HubLocation, hub: HubSettings, options: InputOptions): Promise<Input[]> {
  try {
    const at = await resolveHubRevision(location, hub, options);
    const inputs = sortNaturally(await match(at, location.path, hub, options), ({ name }) => name);
    if (inputs.length === 0) throw await nothingMatches(at, location, hub, options);
    // A gated repository can be listed by anyone, so only a file tells whether it can be read.
    const first = resolveUrl({ ...at, path: inputs[0]!.name }, hub.endpoint);
    const probe = { method: "HEAD", bearer: bearerOf(hub), timeout: 20, signal: options.signal };
    (await retry(() => send(first, probe), options)).close();
    return inputs;
  } catch (error) {
    throw explainHubError(error, location, hub);
  }
}

async function match(at: HubRevision, path: string, hub: HubSettings, options: InputOptions): Promise<Input[]> {
  const file = path === "" ? undefined : await findHubFile(at, path, hub, options);
  if (file) return [file];
  const { default: picomatch } = await import("picomatch");
  const { isGlob, base, glob } = picomatch.scan(path, { unescape: true });
  const folder = isGlob ? base : path;
  const files = await listOrNothing(at, folder, !isGlob || /\/|\*\*/.test(glob), hub, options);
  const matches = isGlob ? picomatch(path) : () => true;
  const asksByName = isGlob && !picomatch.scan(posix.basename(path)).isGlob;
  return files.filter(({ name }) => matches(name) && (asksByName || !isNonData(name.slice(folder.length))));
}

async function listOrNothing(
  at: HubRevision,
  folder: string,
  recursive: boolean,
  hub: HubSettings,
  options: InputOptions,
): Promise<Input[]> {
  try {
    return await listHubFiles(at, { folder, recursive }, hub, options);
  } catch (error) {
    if (error instanceof HttpError && error.status === 404) return [];
    throw error;
  }
}

/** Shows what is there instead, since the usual cause is an upstream that changed its layout. */
async function nothingMatches(
  at: HubRevision,
  location: HubLocation,
  hub: HubSettings,
  options: InputOptions,
): Promise<PustakaError> {
  const folder = location.path.replace(/[*?[{].*/s, "").replace(/\/?[^/]*$/, "");
  const names = (await listOrNothing(at, folder, false, hub, options))
    .map(({ name }) => name)
    .filter((name) => !isNonData(name));
  const found = names.length > 0 ? `Files beside it: ${names.slice(0, 5).join(", ")}. ` : "";
  return new PustakaError(`${formatHubLocation(location)} matches no file.`, {
    hint: `${found}The upstream may have moved its files: see ${hub.endpoint}/${repositoryPath(at)}/tree/${at.revision}.`,
    code: "not_found",
  });
}
