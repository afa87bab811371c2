import { open } from "node:fs/promises";
import { replaceFile } from "@pustaka/io";
import { learnBlocks } from "./block-learning.js";
import { BlockMatcher } from "./block-matcher.js";
import { type Blocks, packBlocks } from "./blocks.js";
import { FatesWriter, fatesPath } from "./fates-file.js";
import { type FileReader, withFileReader } from "./files.js";
import { createRepeatCounter, recordRepeats } from "./id-repeats.js";
import { KeyedJudge } from "./keyed-judge.js";
import { LinkReader } from "./links.js";
import { ListedLines, type SomeLines } from "./listed-lines.js";
import { Outcome } from "./outcome.js";
import { countKeys, type DedupPlan, type RankedPart, Ranking } from "./plan.js";
import { Scratch } from "./scratch.js";
import { agreementsNeeded } from "./signature.js";
import { SignatureStore } from "./signature-store.js";
import { type Overlap, OverlapTally, type PartTally, tallyPart } from "./tally.js";
import { TextJudge } from "./text-judge.js";

export interface Settlement {
  parts: PartTally[];
  overlap: Overlap[];
  /** To be stored: the plan's blocks, with what was learnt of the blocked rows. */
  blocks: Blocks;
  /** Lines of the block list that match no row, and as far as is known never did. */
  unmatchedLines: SomeLines;
  /** Lines with an id that other rows came with too, where one of those stays. */
  sharedIdLines: SomeLines;
}

export interface SettleOptions {
  /** What the pass remembers of groups goes to a temporary file once it outgrows this. */
  memoryBytes?: number;
}

/** The ordered pass, after every partition has run. It gives each row its fate, for `readFates` and `readSurvivor`. */
export async function settle(plan: DedupPlan, { memoryBytes = 2 ** 27 }: SettleOptions = {}): Promise<Settlement> {
  const ranking = new Ranking(plan.parts);
  const blocks = await withFileReader((files) =>
    learnBlocks(plan, ranking.parts, createRepeatCounter(new LinkReader(files, plan))),
  );
  const matcher = new BlockMatcher(blocks);
  const lines = new ListedLines(blocks, plan.blocks.lines);
  const parts = new Array<PartTally>(plan.parts.length);
  const overlap = new OverlapTally(ranking);

  await replaceFile(fatesPath(plan.directory), async (temporary) => {
    const handle = await open(temporary, "w");
    const scratch = new Scratch(plan.directory, Math.min(memoryBytes / 4, countKeys(plan) * 4));
    try {
      const writer = new FatesWriter(temporary, handle.fd, ranking);
      await withFileReader(async (files) => {
        for await (const outcome of judgeParts(plan, ranking, matcher, files, scratch)) {
          writer.add(outcome);
          overlap.add(outcome);
          lines.add(outcome);
          parts[outcome.part.number] = tallyPart(outcome);
        }
      });
    } finally {
      scratch.close();
      await handle.close();
    }
  });

  const findings = { unmatchedLines: lines.unmatched(matcher), sharedIdLines: lines.sharingIds() };
  return { parts, overlap: overlap.list(), blocks: packBlocks(blocks), ...findings };
}

/** Yields each part once, when its fates and survivors are final. */
async function* judgeParts(
  plan: DedupPlan,
  ranking: Ranking,
  matcher: BlockMatcher,
  files: FileReader,
  scratch: Scratch,
): AsyncIterable<Outcome> {
  async function* pass(wanted: (part: RankedPart) => boolean): AsyncIterable<[Outcome, Uint32Array]> {
    const parts = ranking.parts.filter(wanted);
    if (parts.length === 0) return;
    const links = new LinkReader(files, plan);
    for (const part of parts) yield [await Outcome.open(part, matcher), links.read(part)];
  }
  const isKeyed = (part: RankedPart): boolean => part.mode === "keyed";

  const keyed = new KeyedJudge(scratch);
  for await (const [outcome, links] of pass(isKeyed)) keyed.findLast(outcome, links);
  for await (const [outcome, links] of pass(isKeyed)) keyed.findLongest(outcome, links);
  for await (const [outcome, links] of pass(isKeyed)) {
    keyed.judge(outcome, links);
    yield outcome;
  }

  const text = new TextJudge({
    rows: ranking.rows,
    groups: new LinkReader(files, plan).groups,
    agreementsNeeded: agreementsNeeded(plan.nearThreshold),
    scratch,
    signatures: new SignatureStore(files, ranking),
  });
  for await (const [outcome, links] of pass((part) => !isKeyed(part))) {
    text.judge(outcome, links);
    if (outcome.part.frozen) continue;
    recordRepeats(outcome, links, scratch);
    yield outcome;
  }
  for await (const [outcome, links] of pass((part) => !isKeyed(part) && part.frozen)) {
    text.findSurvivors(outcome, links);
    recordRepeats(outcome, links, scratch);
    yield outcome;
  }
}
