import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type LocateHooks, PustakaError } from "@pustaka/core";
import { decompressed, openInput, pinInputs } from "@pustaka/io";

async function readText(url: string, { signal, onNote }: LocateHooks): Promise<string> {
  const cacheDirectory = await mkdtemp(join(tmpdir(), "pustaka-"));
  try {
    const options = { cacheDirectory, baseDirectory: cacheDirectory, signal, onNote };
    let content = "";
    for await (const input of pinInputs([url], options)) {
      const file = await openInput(input, options);
      content += await text(decompressed(file)).finally(() => file.close());
    }
    return content;
  } finally {
    await rm(cacheDirectory, { recursive: true, force: true });
  }
}

/** The URLs of a crawl's WET files, in the order of its own list. */
export async function listWetFiles(baseUrl: string, crawl: string, hooks: LocateHooks = {}): Promise<string[]> {
  const base = baseUrl.replace(/\/+$/, "");
  const list = `crawl-data/${crawl}/wet.paths.gz`;
  const paths = (await readText(`${base}/${list}`, hooks)).split(/\s+/).filter(Boolean);
  if (paths.length === 0 || !paths.every((path) => path.endsWith(".wet.gz"))) {
    throw new PustakaError(`${list} is not a list of WET files.`, { hint: "Check the options `crawl` and `baseUrl`." });
  }
  return paths.map((path) => `${base}/${path}`);
}
