import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { type Played, play, shorten } from "./sequence.js";
import { type Counts, NO_COUNTS } from "./trial.js";

interface Flags {
  readonly seed: number;
  readonly sequences: number;
  readonly kills?: number;
  readonly actions?: number[];
  readonly jobs: number;
  readonly shorten: boolean;
  readonly keep?: boolean;
  readonly verbose?: boolean;
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const flags = new Command("pnpm simulate")
  .description("Plays random sequences of what users do, under kills, a small disk, damaged work files and Hub faults")
  .option("--seed <n>", "the first sequence", parseCount, 0)
  .option("--sequences <n>", "how many to play", parseCount, 6)
  .option("--kills <n>", "play on until there have been this many kills", parseCount)
  .option("--actions <list>", "play only these actions of one seed", (list) =>
    list.split(",").filter(Boolean).map(parseCount),
  )
  .option("--jobs <n>", "sequences that play at once", parseCount, availableParallelism())
  .option("--no-shorten", "print a failing sequence as it is")
  .option("--keep", "keep the folders of each sequence, with a copy of what its Hub holds")
  .option("--verbose", "print every sequence")
  .parse()
  .opts<Flags>();

function describe(seed: number, { trial, actions, finding }: Played): string {
  const verdict = finding ? `${finding.kind}. Play it with --seed ${seed} --actions "${actions.join()}"` : "passed";
  return [`Seed ${seed}: ${verdict}`, ...trial.log, ...(finding?.message.split("\n") ?? [])].join("\n  ");
}

const total: Counts = { ...NO_COUNTS };
const findings: string[] = [];
let begun = 0;

async function playSequences(): Promise<void> {
  while (begun < (flags.actions ? 1 : flags.sequences) || total.kills < (flags.kills ?? 0)) {
    const seed = flags.seed + begun++;
    const played = await play(seed, flags.actions, flags.keep);
    for (const name of Object.keys(total) as (keyof Counts)[]) total[name] += played.trial.counts[name];
    if (played.finding) findings.push(played.finding.kind);
    const shown = played.finding && flags.shorten && !flags.actions ? await shorten(seed, played) : played;
    if (played.finding || flags.verbose || flags.keep) console.log(describe(seed, shown));
    else console.error(`Seed ${seed}: passed, with ${played.trial.counts.kills} kills`);
  }
}

await Promise.all(Array.from({ length: Math.max(1, flags.jobs) }, playSequences));
const count = (kind: string): number => findings.filter((found) => found === kind).length;
console.log(
  `${total.commands} commands and ${total.kills} kills, ${total.killsInWaves} in waves and ${total.killsInTopUps} in ` +
    `court top-ups. ${count("stuck")} sequences were stuck and ${count("different")} different.`,
);
console.log(`${begun - findings.length} passed, ${findings.length} failed`);
process.exitCode = findings.length > 0 ? 1 : 0;
