import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createCleaner, findLanguage, resolveFilters } from "@pustaka/core-filter";
import {
  cpuSecondsOf,
  dataPath,
  measurePustaka,
  median,
  NEWS_FILES,
  note,
  printTable,
  readSample,
  type SampleRow,
  textBytes,
} from "../support/index.js";

const PRESETS = ["classic", "refined"] as const;
const PASSES = 8;
const DEAREST = 3;
/** `classic` keeps none of it, and so has nothing to write. */
const LOST_BY_CLASSIC = "hr";
const BUILD_BYTES = 40e6;

/** A row of the table: the median CPU seconds of a whole build with each preset, and their ratio. */
async function compareBuilds(name: string, words: readonly string[], runs: number, out: string): Promise<string[]> {
  const seconds = { classic: [] as number[], refined: [] as number[] };
  for (let run = 0; run < runs; run++) {
    for (const preset of PRESETS) {
      note(`Building ${name} with ${preset}, run ${run + 1}`);
      const flags = ["--preset", preset, "--workers", "1", "--out", `${out}-${preset}-${run}`];
      seconds[preset].push((await measurePustaka(["clean", ...words, ...flags])).cpuSeconds);
    }
  }
  const [classic, refined] = [median(seconds.classic), median(seconds.refined)];
  return [name, ...[classic, refined, refined / classic].map((figure) => figure.toFixed(2))];
}

/** What `refined` adds to the cleaning of a byte. Undefined for a language that either preset refuses. */
async function addedCostOf(language: string, rows: readonly SampleRow[]): Promise<number | undefined> {
  if (findLanguage(language)?.lostTo) return undefined;
  const texts = rows.map(({ text }) => Buffer.from(text));
  const seconds: number[] = [];
  for (const preset of PRESETS) {
    const cleaner = await createCleaner({ language, filters: resolveFilters(preset), mask: true }).catch(
      () => undefined,
    );
    if (!cleaner) return undefined;
    const passes: number[] = [];
    for (let pass = 0; pass < PASSES; pass++)
      passes.push(await cpuSecondsOf(() => texts.map((text) => cleaner.clean(text))));
    seconds.push(Math.min(...passes));
  }
  return (seconds[1]! - seconds[0]!) / textBytes(rows);
}

export async function measure(scratch: string): Promise<void> {
  const indonesian = [...NEWS_FILES.map(dataPath), "--language", "id"];
  const table = [await compareBuilds("Indonesian news", indonesian, 7, join(scratch, "id"))];

  const sample = readSample("languages/ntrex.jsonl.gz");
  const rowsIn = (language: string): SampleRow[] => sample.filter(({ lang }) => lang === language);
  const costs: [language: string, cost: number][] = [];
  for (const language of new Set(sample.map(({ lang }) => lang!))) {
    costs.push([language, (await addedCostOf(language, rowsIn(language))) ?? 0]);
  }
  const dearest = costs.sort((left, right) => right[1] - left[1]).slice(0, DEAREST);
  for (const language of new Set([...dearest.map(([code]) => code), LOST_BY_CLASSIC])) {
    // A language has too little text for a build. Repeating it keeps the model's cache warm, which favours `classic`.
    const rows = rowsIn(language);
    const lines = rows.map(({ text }) => `${JSON.stringify({ text })}\n`).join("");
    const file = join(scratch, `${language}.jsonl`);
    await writeFile(file, lines.repeat(Math.ceil(BUILD_BYTES / textBytes(rows))));
    const words = [file, "--language", language, "--no-dedup"];
    table.push(await compareBuilds(`Repeated news in ${language}`, words, 3, join(scratch, language)));
  }
  printTable(["CPU seconds of a whole build", ...PRESETS, "Ratio"], table);
}
