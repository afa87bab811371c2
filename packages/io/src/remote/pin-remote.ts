import { normalize } from "node:path";
import { type FixedFiles, UsageError } from "@pustaka/core";
import type { Input, InputOptions } from "../input.js";
import type { InputNames } from "../local/input-names.js";
import { hubLocationOfUrl, parseHubLocation } from "./hub-location.js";
import { hubSettings } from "./hub-settings.js";
import { pinFixedFiles } from "./pin-fixed-files.js";
import { pinHub } from "./pin-hub.js";
import { pinUrl } from "./pin-url.js";

export function isRemoteLocation(location: string): boolean {
  return /^(hf|https?):\/\//i.test(location);
}

/** The files that an `hf://` location or a URL names, in natural order. It throws if there is none. */
export async function* pinRemote(location: string, options: InputOptions): AsyncIterable<Input> {
  const hub = await hubSettings();
  if (/^hf:/i.test(location)) return yield* await pinHub(parseHubLocation(location), hub, options);
  if (!URL.canParse(location)) {
    throw new UsageError(`${location.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "")} is not a valid URL.`, {
      hint: "If it holds a password, percent-encode the password.",
    });
  }
  const url = new URL(location);
  const page = hubLocationOfUrl(url, hub.endpoint);
  yield* page ? await pinHub(page, hub, options) : [await pinUrl(url, options)];
}

function folderOf({ origin, name }: Input): string {
  return normalize(`/${new URL(origin!).pathname.split("/").slice(0, -name.split("/").length).join("/")}`);
}

/** Pins the remote locations of one source: a file that two of them match comes once, and no name comes twice. */
export class RemotePinner {
  readonly #seen = new Set<string>();

  constructor(
    private readonly options: InputOptions,
    private readonly names: InputNames,
  ) {}

  async *pin(location: string | FixedFiles): AsyncIterable<Input> {
    const inputs =
      typeof location === "string" ? pinRemote(location, this.options) : pinFixedFiles(location, this.options);
    for await (const input of inputs) {
      if (this.#seen.has(input.address)) continue;
      this.#seen.add(input.address);
      const name = this.names.claim(input.name, this.names.isTaken(input.name) ? folderOf(input) : "");
      yield name === input.name ? input : { ...input, name };
    }
  }
}
