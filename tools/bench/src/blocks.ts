import { mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PustakaError, UsageError } from "@pustaka/core";
import type { Ledger } from "@pustaka/dataset";
import { startHubServer } from "@pustaka-tools/hub-server";
import { Random } from "./planted/random.js";
import { type Cost, defineBenchmark, measurePustaka, megabytes, note, printTable } from "./support/index.js";

interface Trial {
  readonly rows: number;
  readonly dedup: "exact" | "near";
  textOf(row: number): string;
  entryOf(line: number): string;
  /** Rows that the list must take out. */
  readonly blocked: number;
}

const random = new Random(1);
const words = (count: number): string =>
  Array.from({ length: count }, () => `kata${Math.floor(random.next() * 50_000)}`).join(" ");
const urlOf = (row: number): string => `https://site${row}.example/berita/${row}`;

/** Half of the rows are on the list. A page is `own` words of its own after the template's. */
function pagesOfTemplate(entries: number, own: number, blocked: number): Trial {
  const template = words(100);
  const textOf = (): string => `${template} ${words(own)}`;
  return { rows: entries * 2, dedup: "near", textOf, entryOf: (line) => `pages:${line}`, blocked };
}

function longList(entryOf: Trial["entryOf"]): Trial {
  return { rows: 20, dedup: "exact", textOf: () => words(50), entryOf: (line) => entryOf(line + 10), blocked: 10 };
}

const TRIALS: Record<string, (entries: number) => Trial> = {
  copies: (entries) => pagesOfTemplate(entries, 2, entries * 2),
  // These pages crowd the same bands, but none is a copy of another, so no search ends early.
  alike: (entries) => pagesOfTemplate(entries, 45, entries),
  urls: () => longList(urlOf),
  domains: () => longList((line) => `site${line}.example`),
};

async function bytesUnder(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true })) {
    const found = await stat(join(folder, name));
    if (found.isFile()) bytes += found.size;
  }
  return bytes;
}

/** Builds, publishes to a stand-in Hub, and builds again, which reads the published blocks back. */
async function measure(trial: Trial, entries: number, cwd: string): Promise<(string | number)[]> {
  const lines = (length: number, lineOf: (number: number) => string): string =>
    Array.from({ length }, (_, number) => `${lineOf(number)}\n`).join("");
  const sources = [{ name: "pages", use: "files", input: "pages.jsonl" }];
  const recipe = { name: "blocks", language: "id", preset: "none", dedup: trial.dedup, block: "block.txt", sources };
  const pages = lines(trial.rows, (id) => JSON.stringify({ id, url: urlOf(id), text: trial.textOf(id) }));
  await writeFile(join(cwd, "pages.jsonl"), pages + JSON.stringify({ id: "own", text: words(50) }));
  await writeFile(join(cwd, "block.txt"), lines(entries, trial.entryOf));
  await writeFile(join(cwd, "recipe.yaml"), JSON.stringify(recipe));

  const build = async (): Promise<Cost> => {
    const cost = await measurePustaka(["build", "recipe.yaml", "--out", "out", "--json"], { cwd });
    const { blocked } = (JSON.parse(cost.stdout) as Ledger).sources.pages!.dropped;
    if (blocked !== trial.blocked) throw new PustakaError(`${blocked} rows were blocked, not ${trial.blocked}.`);
    return cost;
  };
  const first = await build();
  const hub = await startHubServer();
  await measurePustaka(["publish", "out", "--repo", "bench/blocks"], { cwd, env: hub.env }).finally(() => hub.close());
  const costs = [first, await build()].flatMap((cost) => [cost.cpuSeconds.toFixed(1), megabytes(cost.peakBytes)]);
  return [entries, trial.rows, ...costs, ((await bytesUnder(join(cwd, "out/_progress"))) / 1e6).toFixed(2)];
}

export default defineBenchmark({
  description: "Whole builds with long block lists: ids among pages of one template, URLs and domains",
  flags: {
    ids: { description: "blocked ids among twice as many pages, which also runs at ten times that", default: 2000 },
    entries: { description: "URLs or domains, which also runs at a tenth of that", default: 1_000_000 },
    only: { description: "the trials to run", default: Object.keys(TRIALS).join() },
  },
  async run({ ids, entries, only }, { scratch }) {
    const table: (string | number)[][] = [];
    for (const name of only.split(",")) {
      const trialOf = TRIALS[name];
      if (!trialOf) throw new UsageError(`--only takes ${Object.keys(TRIALS).join(", ")}.`);
      for (const size of name === "urls" || name === "domains"
        ? [Math.round(entries / 10), entries]
        : [ids, ids * 10]) {
        note(`${name}: ${size.toLocaleString("en-US")} entries`);
        const folder = await mkdtemp(join(scratch, "trial-"));
        table.push([name, ...(await measure(trialOf(size), size, folder))]);
        await rm(folder, { recursive: true });
      }
    }
    printTable(
      ["List", "Entries", "Rows", "CPU s", "Peak MB", "Again: CPU s", "Again: peak MB", "_progress MB"],
      table,
    );
  },
});
