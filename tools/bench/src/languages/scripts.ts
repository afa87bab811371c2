import { createHash } from "node:crypto";
import {
  buildContaminationIndex,
  type Cleaner,
  createCleaner,
  createContaminationCounter,
  type FilterOverrides,
  resolveFilters,
} from "@pustaka/core-filter";
import { median, percent, printTable, readSample, type SampleRow } from "../support/index.js";
import { readReadmes } from "./readmes.js";

const FILES = {
  English: "eng",
  Indonesian: "ind",
  Finnish: "fin",
  Chinese: "zho-CN",
  Japanese: "jpn",
  Korean: "kor",
  Amharic: "amh",
  Thai: "tha",
  Lao: "lao",
  Khmer: "khm",
  Burmese: "mya",
  Tibetan: "bod",
};

/** A document as its sentences. Each has the same place in every translation. */
type Sentences = readonly string[];

function cleanerOf(overrides: FilterOverrides, preset = "refined"): Promise<Cleaner> {
  const filters = resolveFilters(preset, { language: false, ...overrides });
  return createCleaner({ language: "en", filters, mask: false, signatures: true });
}

function shareOf<Item>(items: readonly Item[], holds: (item: Item, place: number) => boolean): string {
  return percent(items.filter(holds).length, items.length);
}

/** Writes over about one English word in the middle of every second sentence. */
function edited(sentences: Sentences, english: Sentences): string {
  const edit = (sentence: string, place: number): string => {
    const letters = Math.max(1, Math.round((4 * sentence.length) / english[place]!.length));
    const middle = sentence.length >> 1;
    return `${sentence.slice(0, middle)}x${sentence.slice(middle + letters)}`;
  };
  return sentences.map((sentence, place) => (place % 2 === 0 ? edit(sentence, place) : sentence)).join("\n");
}

function similarity(cleaner: Cleaner, one: string, other: string): number {
  const first = cleaner.clean(one).signature!.slice();
  return cleaner.clean(other).signature!.filter((value, place) => value === first[place]).length / first.length;
}

/** The sizes of the scripts were taken from the even documents, so this measures the odd ones. */
async function measureTranslations(rows: readonly SampleRow[]): Promise<void> {
  const documentsOf = (file: string): Sentences[] =>
    rows.filter(({ id }) => id.endsWith(`/${file}`)).map(({ text }) => text.split("\n"));
  const isMeasured = (_: unknown, place: number): boolean => place % 2 === 1;
  const pairsOf = (documents: Sentences[]): string[] =>
    documents.flatMap((sentences) => sentences.slice(1).map((next, place) => `${sentences[place]} ${next}`));
  const refined = await cleanerOf({ lines: false });
  const classic = await cleanerOf({}, "classic");
  const isLongEnough = (cleaner: Cleaner) => (text: string) => cleaner.clean(text).verdict?.reason !== "too_short";
  const english = documentsOf("eng").filter(isMeasured);

  const table: string[][] = [];
  for (const [name, file] of Object.entries(FILES)) {
    const documents = documentsOf(file).filter(isMeasured);
    const items = documents.flat();
    const count = createContaminationCounter(await buildContaminationIndex(items));
    const isDropped = (text: string): boolean => count(Buffer.from(text)) > 0;
    const others = documentsOf(file).filter((sentences, place) => !isMeasured(sentences, place));
    const similarities = documents.map((one, place) =>
      similarity(refined, one.join("\n"), edited(one, english[place]!)),
    );
    table.push([
      name,
      shareOf(pairsOf(documents), isLongEnough(classic)),
      shareOf(pairsOf(documents), isLongEnough(refined)),
      median(similarities).toFixed(2),
      shareOf(items, isDropped),
      shareOf(others.flat(), isDropped),
    ]);
  }
  console.log("The same news in each language\n");
  printTable(
    [
      "Language",
      "Long enough, classic",
      "Long enough, refined",
      "Similarity after an edit",
      "Quoted, caught",
      "Others, caught",
    ],
    table,
  );
}

/** What length, boilerplate and repeats drop of text that should stay. */
async function measureCleanText(rows: readonly SampleRow[]): Promise<void> {
  const readmes = [...readReadmes()];
  const half = (parity: number): string[] =>
    readmes.filter(([, name]) => createHash("md5").update(name).digest()[0]! % 2 === parity).map(([text]) => text);
  const samples = {
    "News in every language": rows.map(({ text }) => text),
    "READMEs that the rules were made on": half(0),
    "The other READMEs": half(1),
  };
  const cleaners = [await cleanerOf({}, "classic"), await cleanerOf({})];
  const table = Object.entries(samples).map(([name, texts]) => [
    name,
    texts.length,
    ...cleaners.map((cleaner) => shareOf(texts, (text) => !cleaner.clean(text).verdict)),
    shareOf(texts, (text) => cleaners[1]!.clean(text).verdict?.reason === "too_short"),
  ]);
  console.log("Without the language filter\n");
  printTable(["Text", "Documents", "Kept by classic", "Kept by refined", "Too short for refined"], table);
}

export async function measure(): Promise<void> {
  const rows = readSample("languages/ntrex.jsonl.gz");
  await measureTranslations(rows);
  await measureCleanText(rows);
}
