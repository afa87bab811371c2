import { link, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadIdentifier, normalize } from "@pustaka/core-filter";
import { GLOTLID_DESIGN, writeStandInModel } from "@pustaka-tools/rehearse";
import * as bench from "../support/index.js";

/** GlotLID's file of 1.69 GB has about so many. */
const WORDS = 630_000;
const LABELS = 2102;
/** Native fastText has no cache, so its time on evenly spaced texts of about this size gives its time on all. */
const NATIVE_BYTES = 15e6;
const SCRIPTS = { Russian: "ru", Arabic: "ar", Hindi: "hi", Thai: "th", Chinese: "zh" };

interface Sample {
  readonly name: string;
  readonly texts: readonly Buffer[];
  readonly bytes: number;
  /** Native fastText gets one text in so many. */
  readonly step: number;
  /** It holds texts of other samples, so it needs a word cache that has not seen them. */
  readonly startsAnew?: boolean;
}

interface NativeResult {
  readonly seconds: number;
  readonly best: readonly [score: number, label: string][];
}

function sampleOf(name: string, rows: readonly bench.SampleRow[]): Sample {
  const bytes = bench.textBytes(rows);
  const texts = rows.map(({ text }) => Buffer.from(normalize(text)));
  return { name, texts, bytes, step: Math.ceil(bytes / NATIVE_BYTES) };
}

/** In an order in which none warms the word cache for the next, but for the two parts of the news. */
function readSamples(): Sample[] {
  const translations = bench.readSample("languages/ntrex.jsonl.gz");
  const short = bench.readSample("neighbours/nusax.jsonl.gz").filter(({ lang }) => lang !== "id");
  return [
    sampleOf("Short texts in eight languages", short),
    ...Object.entries(SCRIPTS).map(([name, code]) =>
      sampleOf(
        `${name} news`,
        translations.filter(({ lang }) => lang === code),
      ),
    ),
    sampleOf("Indonesian news, the first", bench.readSample(bench.NEWS_FILES[1]!)),
    sampleOf("Indonesian news, the next", bench.readSample(bench.NEWS_FILES[0]!)),
    { ...sampleOf("News in 112 language files", translations), startsAnew: true },
  ];
}

async function writeModel(path: string): Promise<void> {
  const words = [...new Set(bench.readSample("id/wiki_paragraphs.jsonl.gz").flatMap(({ text }) => text.split(/\s+/)))];
  while (words.length < WORDS) words.push(`word${words.length}`);
  const labels = Array.from({ length: LABELS }, (_, index) => (index === 0 ? "ind_Latn" : `other${index}`));
  await writeStandInModel(path, { ...GLOTLID_DESIGN, words, labels });
}

async function runNative(model: string, samples: readonly Sample[], scratch: string): Promise<NativeResult[]> {
  const path = join(scratch, "native-texts.json");
  const lists = samples.map(({ texts, step }) => texts.filter((_, index) => index % step === 0).map(String));
  await writeFile(path, JSON.stringify(lists));
  const python = await bench.pythonWith(bench.DATATROVE_PACKAGES);
  const script = bench.checkoutPath("tools/bench/python/fasttext_native.py");
  const { stdout } = await bench.measureProcess([python, script, model, path], { env: { OPENBLAS_NUM_THREADS: "1" } });
  return JSON.parse(stdout);
}

/** A thread has one identifier for each path. */
async function loadAnew(model: string): ReturnType<typeof loadIdentifier> {
  const path = `${model}.again`;
  await link(model, path);
  return loadIdentifier(path).finally(() => rm(path));
}

async function compareSpeeds(model: string, scratch: string): Promise<void> {
  const samples = readSamples();
  const natives = await runNative(model, samples, scratch);
  const rows = [];
  for (const [index, { name, texts, bytes, step, startsAnew }] of samples.entries()) {
    const identifier = await (startsAnew ? loadAnew(model) : loadIdentifier(model));
    const scores: number[] = [];
    const seconds = await bench.cpuSecondsOf(() => {
      for (const text of texts) {
        identifier.read(text);
        scores.push(identifier.score(identifier.best()));
      }
    });
    const { seconds: nativePart, best } = natives[index]!;
    const nativeSeconds = (nativePart * texts.length) / best.length;
    const difference = best.reduce((most, [score], at) => Math.max(most, Math.abs(score - scores[at * step]!)), 0);
    const speeds = [nativeSeconds, seconds].map((time) => bench.megabytes(bytes / time));
    rows.push([name, bench.megabytes(bytes), ...speeds, (nativeSeconds / seconds).toFixed(1), difference.toFixed(6)]);
  }
  bench.printTable(["Text", "MB", "Native, MB/s", "Pustaka, MB/s", "Times as fast", "Largest difference"], rows);
}

async function compareWorkers(model: string, scratch: string): Promise<void> {
  const recipe = join(scratch, "large-model.yaml");
  const sources = [{ name: "news", use: "files", input: bench.NEWS_FILES.map(bench.dataPath) }];
  const filters = { language: { model, threshold: 0 } };
  await writeFile(recipe, JSON.stringify({ name: "news", language: "id", preset: "classic", filters, sources }));
  const rows = [];
  for (const workers of ["1", "2"]) {
    const out = join(scratch, `large-model-${workers}`);
    const { cpuSeconds, peakBytes } = await bench.measurePustaka(["build", recipe, "--out", out, "--workers", workers]);
    rows.push([workers, cpuSeconds.toFixed(1), Math.round(peakBytes / 1e6)]);
  }
  bench.printTable(["Workers", "CPU s of the whole build", "Peak MB"], rows);
}

/** A model of GlotLID's design and size, with random weights: its speed beside native fastText, and its memory. */
export async function measure(scratch: string): Promise<void> {
  const model = join(scratch, "glotlid-stand-in.bin");
  await writeModel(model);
  try {
    await compareWorkers(model, scratch);
    await compareSpeeds(model, scratch);
  } finally {
    await rm(model);
  }
}
