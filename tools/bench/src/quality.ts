import { join } from "node:path";
import { createCleaner, type FilterSettings, resolveFilters } from "@pustaka/core-filter";
import {
  dataPath,
  defineBenchmark,
  measurePustaka,
  median,
  NEWS_FILES,
  note,
  percent,
  printTable,
  readSample,
  type SampleRow,
} from "./support/index.js";

interface Sample {
  readonly name: string;
  readonly files: readonly string[];
  /** Only rows with this `lang`. */
  readonly language?: string;
  readonly target?: string;
}

const WIKIPEDIA = ["id/wiki_paragraphs.jsonl.gz"];
const NUSA = ["neighbours/nusaparagraph.jsonl.gz"];
const NEIGHBOURS_WEB = ["neighbours/web_hplt.jsonl.gz"];

const LANGUAGE_SAMPLES: readonly Sample[] = [
  { name: "News", files: NEWS_FILES, target: "≥ 99%" },
  { name: "Wikipedia paragraphs", files: WIKIPEDIA, target: "≥ 98%" },
  { name: "Tweets", files: ["id/social_threads.jsonl.gz"], target: "≥ 93%" },
  { name: "Kaskus posts", files: ["id/forum_kaskus.jsonl.gz"], target: "≥ 85%" },
  { name: "Indonesian web pages", files: ["id/web_hplt.jsonl.gz"] },
  { name: "Malay news", files: ["neighbours/ntrex.jsonl.gz"], language: "ms", target: "≤ 3%" },
  { name: "Minangkabau", files: NUSA, language: "min", target: "≤ 3%" },
  { name: "Javanese", files: NUSA, language: "jv", target: "≤ 1%" },
  { name: "Sundanese", files: NUSA, language: "su", target: "≤ 1%" },
  { name: "Betawi", files: NUSA, language: "bew" },
  { name: "Web pages tagged Malay", files: NEIGHBOURS_WEB, language: "ms" },
];

interface Comparison {
  readonly title: string;
  readonly samples: readonly Sample[];
  readonly counts: "kept" | "dropped";
  readonly fewestCharacters: number;
  /** The filters of a preset that are measured. The others are off. */
  pick(preset: FilterSettings): Partial<FilterSettings>;
}

const COMPARISONS: readonly Comparison[] = [
  {
    title: "Kept by the language stage",
    samples: LANGUAGE_SAMPLES,
    counts: "kept",
    fewestCharacters: 200,
    pick: ({ language }) => ({ language }),
  },
];

async function shareOf(
  rows: readonly SampleRow[],
  preset: "classic" | "refined",
  comparison: Comparison,
): Promise<string> {
  const filters = { ...resolveFilters("none"), ...comparison.pick(resolveFilters(preset)) };
  const cleaner = await createCleaner({ language: "id", filters, mask: false });
  const kept = rows.filter(({ text }) => cleaner.clean(text).verdict === undefined).length;
  return percent(comparison.counts === "kept" ? kept : rows.length - kept, rows.length);
}

async function compare(comparison: Comparison): Promise<void> {
  const table: (string | number)[][] = [];
  for (const { name, files, language, target = "" } of comparison.samples) {
    const applies = ({ text, lang }: SampleRow): boolean =>
      (language === undefined || lang === language) && [...text].length >= comparison.fewestCharacters;
    const rowsByFile = files.map((file) => readSample(file));
    const rows = rowsByFile.flat().filter(applies);
    // The rules were tuned on each file's first, third, fifth ... row.
    const heldOut = rowsByFile.flatMap((all) => all.filter((_, index) => index % 2 === 1)).filter(applies);
    table.push([
      name,
      rows.length,
      await shareOf(rows, "classic", comparison),
      await shareOf(rows, "refined", comparison),
      await shareOf(heldOut, "refined", comparison),
      target,
    ]);
  }
  printTable([comparison.title, "Documents", "classic", "refined", "Held-out half", "Target"], table);
}

async function compareCpu(runs: number, scratch: string): Promise<void> {
  const seconds = { classic: [] as number[], refined: [] as number[] };
  for (let run = 0; run < runs; run++) {
    for (const preset of ["classic", "refined"] as const) {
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
    ["A whole build of the news", "classic", "refined", "Ratio", "Target"],
    [["CPU seconds", classic.toFixed(2), refined.toFixed(2), (refined / classic).toFixed(2), "≤ 1.5"]],
  );
}

export default defineBenchmark({
  description: "What refined keeps and drops beside classic, and what it costs",
  flags: {
    runs: { description: "builds with each preset", default: 3 },
    accuracyOnly: { description: "leave out the builds", default: false },
  },
  async run({ runs, accuracyOnly }, { scratch }) {
    for (const comparison of COMPARISONS) await compare(comparison);
    if (!accuracyOnly) await compareCpu(runs, scratch);
  },
});
