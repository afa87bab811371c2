import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { codeOf, PustakaError, UsageError } from "@pustaka/core";
import { createUrlForms } from "@pustaka/core-filter";
import { keyOf, type Manifest, type SourceEntry, toJsonText } from "@pustaka/dataset";
import {
  type AppliedList,
  applyBlockList,
  BLOCKS_PATH,
  type Blocks,
  type ListedText,
  NO_BLOCKS,
  type PossiblePosition,
  parseBlocks,
  type Settlement,
  type SomeLines,
  sameBlocks,
} from "@pustaka/dedup";
import { stageFile } from "../finish.js";
import type { Run } from "../run.js";

export interface CurrentBlocks {
  /** The published blocks, with the recipe's list applied to them. */
  readonly listed: Blocks;
  /** Each wave that is uploaded renews them. */
  published: Blocks;
  /** Those that `checkPositions` has yet to decide. */
  readonly possiblePositions: Set<PossiblePosition>;
  readonly listedTexts: readonly ListedText[];
}

/** A position names the same row for as long as this word stays the same. */
export function inputHashOf({ inputs }: Pick<SourceEntry, "inputs">): number {
  return Number.parseInt(keyOf(inputs.map(({ name, checksum }) => [name, checksum])).slice(0, 8), 16);
}

/** What a build learnt but never published counts for nothing, so that a rebuild equals a fresh build. */
async function publishedBlocks(run: Run): Promise<Blocks> {
  let isLost = false;
  for (const manifest of run.earlier) {
    if (manifest.publishedBlocks) return parseBlocks(JSON.stringify(manifest.publishedBlocks), "The manifest");
    const file = manifest.files.find(({ path }) => path === BLOCKS_PATH);
    const bytes = file && (await run.out.read(file));
    const whole = manifest.sources.filter(({ ledger }) => ledger.status === "complete");
    if (bytes) return parseBlocks(bytes.toString(), BLOCKS_PATH, whole.map(inputHashOf));
    isLost ||= file !== undefined;
  }
  if (!isLost) return NO_BLOCKS;
  throw new PustakaError(`${BLOCKS_PATH} is missing or changed. Without it, blocked rows would come back.`, {
    hint: "Restore the file, or build into an empty folder with a block list that names everything.",
  });
}

async function readList(fileName: string): Promise<Buffer> {
  return readFile(fileName).catch((error: unknown) => {
    throw ["ENOENT", "EISDIR"].includes(codeOf(error) ?? "")
      ? new UsageError(`There is no block list at ${fileName}.`)
      : error;
  });
}

function noteCarried(run: Run, { carried, unlisted }: AppliedList): void {
  if (carried === 0) return;
  const blocks = `${carried.toLocaleString("en")} published ${carried === 1 ? "block" : "blocks"}`;
  const beyondList = `, of which the block list does not name ${unlisted.toLocaleString("en")}. Only a ! line lifts one`;
  run.reporter.note(`This build carries ${blocks}${unlisted === 0 ? "" : beyondList}.`);
}

export async function currentBlocks(run: Run): Promise<CurrentBlocks> {
  const { block, folders, language, mask, sources } = run.recipe;
  const published = await publishedBlocks(run);
  const fileName = block === undefined ? "" : resolve(folders.block!, block);
  // An index holds URLs as its source masks them.
  const languages = new Set(sources.map((source) => (source.mask ?? mask ?? true) && (source.language ?? language)));
  const maskers = block === undefined ? [] : [...languages].map((code) => code && createUrlForms(code));
  const applied = await applyBlockList(published, block === undefined ? Buffer.alloc(0) : await readList(fileName), {
    fileName,
    sourceNames: sources.map((source) => source.name),
    maskUrl(url) {
      // Not flatMap, which is slow enough to matter for a million lines.
      const forms: string[] = [];
      for (const masker of maskers) forms.push(...(masker ? masker(url) : [url]));
      return forms;
    },
  });
  noteCarried(run, applied);
  const { blocks: listed, possiblePositions, listedTexts } = applied;
  return { listed, published, possiblePositions: new Set(possiblePositions), listedTexts };
}

/** Stages the blocks that dedup has settled on, and gives what the manifest must say of them. */
export async function stageBlocks(
  run: Run,
  settled: Blocks,
  { published }: CurrentBlocks,
): Promise<Pick<Manifest, "files" | "publishedBlocks">> {
  return {
    files: sameBlocks(settled, NO_BLOCKS) ? [] : [await stageFile(run, BLOCKS_PATH, toJsonText(settled))],
    publishedBlocks: sameBlocks(settled, published) ? undefined : published,
  };
}

/** A wave has taken the folder's blocks to the Hub, so they last even if the publish never ends. */
export async function markBlocksPublished(run: Run, settled: Blocks, blocks: CurrentBlocks): Promise<void> {
  if (sameBlocks(settled, blocks.published)) return;
  blocks.published = settled;
  await run.out.commit({ ...run.out.manifest!, publishedBlocks: undefined });
}

function someOf({ first, count }: SomeLines): string {
  return first.join(", ") + (count > first.length ? ` and ${count - first.length} more` : "");
}

export function noteBlockList({ recipe, reporter }: Run, { unmatchedLines, sharedIdLines }: Settlement): void {
  if (unmatchedLines.count > 0) reporter.note(`In ${recipe.block}, no row matches line ${someOf(unmatchedLines)}.`);
  if (sharedIdLines.count === 0) return;
  reporter.note(
    `In ${recipe.block}, line ${someOf(sharedIdLines)} does not block every row that came with its id. ` +
      "`pustaka explain` lists those that stay, each with the entry that blocks it.",
  );
}
