import { join } from "node:path";
import { createCleaner, resolveFilters } from "@pustaka/core-filter";
import {
  cpuSecondsOf,
  dataPath,
  measurePustaka,
  median,
  NEWS_FILES,
  note,
  printTable,
  readSample,
} from "../support/index.js";

const PRESETS = ["classic", "refined"] as const;
const RUNS = 7;
const PASSES = 8;
const SHOWN = 5;

async function measureBuilds(scratch: string): Promise<void> {
  const seconds = { classic: [] as number[], refined: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    for (const preset of PRESETS) {
      note(`Building the news with ${preset}, run ${run + 1}`);
      const flags = [
        "--language",
        "id",
        "--preset",
        preset,
        "--workers",
        "1",
        "--out",
        join(scratch, `${preset}-${run}`),
      ];
      seconds[preset].push((await measurePustaka(["clean", ...NEWS_FILES.map(dataPath), ...flags])).cpuSeconds);
    }
  }
  const [classic, refined] = [median(seconds.classic), median(seconds.refined)];
  printTable(
    ["A whole build of Indonesian news", "classic", "refined", "Ratio"],
    [["CPU seconds", classic.toFixed(2), refined.toFixed(2), (refined / classic).toFixed(2)]],
  );
}

/**
 * A language has too little text for a build, so this cleans it again and again. That leaves out reading, writing and
 * the misses of the model's cache, which both presets pay alike, and so a build's ratio is lower.
 */
async function measureCleaning(): Promise<void> {
  const rows = readSample("languages/ntrex.jsonl.gz");
  const ratios: [string, number][] = [];
  for (const language of new Set(rows.map(({ lang }) => lang!))) {
    const texts = rows.filter(({ lang }) => lang === language).map(({ text }) => Buffer.from(text));
    const seconds: number[] = [];
    for (const preset of PRESETS) {
      // With lid.176's probability alone, any label costs the same, also for a language that it lacks.
      const filters = resolveFilters(preset, preset === "classic" ? { language: { label: "en" } } : {});
      const cleaner = await createCleaner({ language, filters, mask: true });
      const passes: number[] = [];
      for (let pass = 0; pass < PASSES; pass++)
        passes.push(await cpuSecondsOf(() => texts.map((text) => cleaner.clean(text))));
      seconds.push(median(passes));
    }
    ratios.push([language, seconds[1]! / seconds[0]!]);
  }
  ratios.sort((left, right) => right[1] - left[1]);
  const shown = [["Median", median(ratios.map(([, ratio]) => ratio))] as const, ...ratios.slice(0, SHOWN)];
  printTable(
    ["Cleaning alone, and the dearest languages", "refined over classic"],
    shown.map(([name, ratio]) => [name, ratio.toFixed(2)]),
  );
}

export async function measure(scratch: string): Promise<void> {
  await measureBuilds(scratch);
  await measureCleaning();
}
