import { sumOf } from "@pustaka/core";
import { clean, createCleaner, type FilterSettings, findLanguage, resolveFilters } from "@pustaka/core-filter";
import { NEWS_FILES, percent, printTable, readSample, type SampleRow } from "../support/index.js";

const FEWEST_CHARACTERS = 200;
const NUSA = ["neighbours/nusaparagraph.jsonl.gz"];
const NUSAX = ["neighbours/nusax.jsonl.gz"];
const NTREX = ["neighbours/ntrex.jsonl.gz"];

/** A name, its files, and the `lang` of the rows that count. */
const AS_INDONESIAN: readonly (readonly [string, readonly string[], string])[] = [
  ["News", NEWS_FILES, "id"],
  ["Wikipedia paragraphs", ["id/wiki_paragraphs.jsonl.gz"], "id"],
  ["Tweet threads", ["id/social_threads.jsonl.gz"], "id"],
  ["Kaskus posts", ["id/forum_kaskus.jsonl.gz"], "id"],
  ["Indonesian web pages", ["id/web_hplt.jsonl.gz"], "id"],
  ["Malay news", NTREX, "ms"],
  ["Web pages tagged Malay", ["neighbours/web_hplt.jsonl.gz"], "ms"],
  ["Minangkabau", NUSA, "min"],
  ["Javanese", NUSA, "jv"],
  ["Sundanese", NUSA, "su"],
  ["Betawi", NUSA, "bew"],
];
const REGIONAL = ["ms", "jv", "su", "min", "ban", "ace", "mad", "bjn"];
const MIX = ["id", "ms", "en", "jv", "su", "min"];

interface Row extends SampleRow {
  readonly lang: string;
  readonly bytes: Uint8Array;
  /** False for the rows that the weights were chosen on. */
  readonly isHeldOut: boolean;
}

function toRows(sample: readonly SampleRow[], isHeldOut: (row: SampleRow, index: number) => boolean): Row[] {
  return sample
    .map((row, index) => ({ ...row, lang: row.lang!, bytes: Buffer.from(row.text), isHeldOut: isHeldOut(row, index) }))
    .filter(({ text }) => [...text].length >= FEWEST_CHARACTERS);
}

function readRows(files: readonly string[]): Row[] {
  return files.flatMap((file) => toRows(readSample(file), (_, index) => index % 2 === 1));
}

/** Every other article is held out, in all its translations. */
function readTranslations(): Row[] {
  const sample = readSample("languages/ntrex.jsonl.gz");
  const articleOf = ({ id }: SampleRow): string => id.split("/")[1]!;
  const articles = [...new Set(sample.map(articleOf))].sort();
  return toRows(sample, (row) => articles.indexOf(articleOf(row)) % 2 === 1);
}

function languageFilterOf(preset: string): FilterSettings {
  return { ...resolveFilters("none"), language: resolveFilters(preset).language };
}

async function keptOf(rows: readonly Row[], language: string, filters: FilterSettings): Promise<Row[]> {
  const cleaner = await createCleaner({ language, filters, mask: false });
  return rows.filter(({ bytes }) => cleaner.clean(bytes).verdict === undefined);
}

function heldOutShare(kept: readonly Row[], all: readonly Row[]): string {
  return percent(kept.filter((row) => row.isHeldOut).length, all.filter((row) => row.isHeldOut).length);
}

/** Such as `hr 12, sr 3`. */
function countByLanguage(rows: readonly Row[]): string {
  const languages = [...new Set(rows.map(({ lang }) => lang))];
  return languages.map((code) => `${code} ${rows.filter(({ lang }) => lang === code).length}`).join(", ");
}

async function measureEach(title: string, rows: readonly Row[], languages: readonly string[]): Promise<void> {
  const table: (string | number)[][] = [];
  for (const code of languages) {
    const [own, others] = [rows.filter(({ lang }) => lang === code), rows.filter(({ lang }) => lang !== code)];
    const kept = await keptOf(own, code, resolveFilters("refined"));
    const admitted = await keptOf(others, code, languageFilterOf("refined"));
    // It refuses a language that lid.176 lacks.
    const byClassic = await keptOf(own, code, resolveFilters("classic")).catch(() => undefined);
    table.push([
      `${findLanguage(code)!.name} (${code})${findLanguage(code)!.lostTo ? ", refused by default" : ""}`,
      own.length,
      byClassic ? percent(byClassic.length, own.length) : "refused",
      percent(kept.length, own.length),
      heldOutShare(kept, own),
      percent(admitted.length, others.length) + (admitted.length > 0 ? ` (${countByLanguage(admitted)})` : ""),
    ]);
  }
  printTable([title, "Documents", "classic", "refined", "Held-out half", "Others admitted"], table);
}

/** The first lines after the title that reach a length, of each document. */
function openings(rows: readonly Row[], fewestCharacters: number): Row[] {
  return rows.map((row) => {
    const body = row.text.slice(row.text.indexOf("\n") + 1);
    const end = body.indexOf("\n", fewestCharacters);
    return { ...row, bytes: Buffer.from(end < 0 ? body : body.slice(0, end)) };
  });
}

async function measureShort(rows: readonly Row[], languages: readonly string[]): Promise<void> {
  const table: string[][] = [];
  for (const [name, length] of [
    ["Passages of just over 200 characters", FEWEST_CHARACTERS],
    ["Single sentences", 1],
  ] as const) {
    const shares: [code: string, share: number][] = [];
    for (const code of languages) {
      const own = openings(
        rows.filter(({ lang }) => lang === code),
        length,
      );
      shares.push([code, (await keptOf(own, code, languageFilterOf("refined"))).length / own.length]);
    }
    const worst = shares.toSorted((left, right) => left[1] - right[1]).slice(0, 4);
    const mean = percent(
      sumOf(shares, ([, share]) => share),
      shares.length,
    );
    table.push([name, mean, worst.map(([code, share]) => `${code} ${Math.round(100 * share)}%`).join(", ")]);
  }
  printTable(["Shorter text from the same news", "Kept, mean of the languages", "Least"], table);
}

async function measureIndonesian(): Promise<void> {
  const table: (string | number)[][] = [];
  for (const [name, files, language] of AS_INDONESIAN) {
    const rows = readRows(files).filter(({ lang }) => lang === language);
    const byClassic = await keptOf(rows, "id", languageFilterOf("classic"));
    const kept = await keptOf(rows, "id", languageFilterOf("refined"));
    const shares = [byClassic, kept].map(({ length }) => percent(length, rows.length));
    table.push([name, rows.length, ...shares, heldOutShare(kept, rows)]);
  }
  printTable(["Kept as Indonesian", "Documents", "classic", "refined", "Held-out half"], table);
}

async function measureRouting(all: readonly Row[]): Promise<void> {
  const rows = all.filter(({ lang }) => MIX.includes(lang));
  let [right, wrong] = [0, 0];
  for await (const { lang, language } of clean(rows, { language: MIX })) {
    if (lang === language) right++;
    else wrong++;
  }
  const shares = [right, wrong, rows.length - right - wrong].map((count) => percent(count, rows.length));
  printTable(
    ["One pass", "Documents", "Right", "Wrong language", "Dropped"],
    [[MIX.join(", "), rows.length, ...shares]],
  );
}

export async function measure(): Promise<void> {
  const translations = readTranslations();
  const languages = [...new Set(translations.map(({ lang }) => lang))].sort();
  await measureEach("News", translations, languages);
  await measureShort(translations, languages);
  const regional = readRows([...NTREX, ...NUSA, ...NUSAX]);
  await measureEach("Around Indonesia", regional, REGIONAL);
  await measureIndonesian();
  await measureRouting(regional);
}
