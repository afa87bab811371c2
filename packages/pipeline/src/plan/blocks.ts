import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { codeOf, PustakaError, UsageError } from "@pustaka/core";
import { createUrlForms } from "@pustaka/core-filter";
import { applyBlockList, BLOCKS_PATH, type Blocks, NO_BLOCKS, parseBlocks } from "@pustaka/dedup";
import type { Run } from "../run.js";

async function storedBlocks(run: Run): Promise<Blocks> {
  const listed = run.earlier.flatMap((manifest) => manifest.files).filter((file) => file.path === BLOCKS_PATH);
  for (const file of listed) {
    const bytes = await run.out.read(file);
    if (bytes) return parseBlocks(bytes.toString());
  }
  if (listed.length === 0) return NO_BLOCKS;
  throw new PustakaError(`${BLOCKS_PATH} is missing or changed. Without it, blocked rows would come back.`, {
    hint: "Restore the file, or build into an empty folder with a block list that names everything.",
  });
}

/** The blocks of earlier builds, with the recipe's list applied to them. */
export async function currentBlocks(run: Run): Promise<Blocks> {
  const { block, folders, language, mask, sources } = run.recipe;
  const stored = await storedBlocks(run);
  if (block === undefined) return stored;
  const fileName = resolve(folders.block!, block);
  const list = await readFile(fileName, "utf8").catch((error: unknown) => {
    throw ["ENOENT", "EISDIR"].includes(codeOf(error) ?? "")
      ? new UsageError(`There is no block list at ${fileName}.`)
      : error;
  });
  // An index holds URLs as its source masks them.
  const maskers = sources.map((source) => (source.mask ?? mask ?? true) && createUrlForms(source.language ?? language));
  const maskUrl = (url: string): string[] => maskers.flatMap((masker) => (masker ? masker(url) : url));
  const sourceNames = sources.map((source) => source.name);
  return applyBlockList(stored, list, { fileName, sourceNames, maskUrl });
}
