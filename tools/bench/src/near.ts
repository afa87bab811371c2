import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { editTowards, jaccard, shinglesOf } from "./planted/edits.js";
import { findSurvivors, plainCleaner } from "./planted/near-dedup.js";
import { Random } from "./planted/random.js";
import * as bench from "./support/index.js";

const SHORTEST_ARTICLE = 100;
const RANGES = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1];
/** Each link is a near duplicate of the one before, and the last is far from the first. */
const CHAIN = { links: 6, step: 0.88 };

interface Planting {
  texts: string[];
  /** Positions of an original and of its one edit. */
  pairs: [number, number][];
  chains: number[][];
}

function plant(articles: readonly string[]): Planting {
  const random = new Random(1);
  const filler = articles.slice(0, 500).flatMap((text) => text.split(/\s+/));
  const planting: Planting = { texts: [...articles], pairs: [], chains: [] };
  const addEdit = (of: number, target: number): number =>
    planting.texts.push(editTowards(planting.texts[of]!, target, filler, random)) - 1;
  for (const original of articles.keys()) {
    if (original % 10 > 0) {
      planting.pairs.push([original, addEdit(original, 0.5 + random.next() / 2)]);
      continue;
    }
    const chain = [original];
    while (chain.length <= CHAIN.links) chain.push(addEdit(chain.at(-1)!, CHAIN.step));
    planting.chains.push(chain);
  }
  return planting;
}

async function reportAccuracy(articles: readonly string[], scratch: string, threshold: number): Promise<void> {
  const { texts, pairs, chains } = plant(articles);
  const survivors = await findSurvivors(texts, scratch, threshold);
  const isKept = (row: number): boolean => survivors[row] === undefined;
  const similarity = (left: number, right: number): number =>
    jaccard(shinglesOf(texts[left]!), shinglesOf(texts[right]!));

  // The news has reprints of its own, and the edit of a dropped article has no kept original to match.
  const judged = pairs
    .filter(([original]) => isKept(original))
    .map(([original, edit]) => ({ value: similarity(original, edit), removed: !isKept(edit) }));
  const line = (name: string, from: number, below: number): (string | number)[] => {
    const within = judged.filter(({ value }) => value >= from && value < below);
    const removed = within.filter((pair) => pair.removed).length;
    return [name, within.length, removed, bench.percent(removed, within.length)];
  };
  const ranges = RANGES.slice(1).map((below, range) => line(`${RANGES[range]} to ${below}`, RANGES[range]!, below));
  bench.printTable(["Jaccard", "Planted pairs", "Removed", "Share"], [...ranges, line("0.9 or more", 0.9, 2)]);

  const removals = survivors.flatMap((survivor, row) => (survivor === undefined ? [] : [similarity(row, survivor)]));
  const far = chains.filter((chain) => isKept(chain[0]!) && similarity(chain[0]!, chain.at(-1)!) < 0.6);
  bench.printTable(
    ["Of all rows, planted or not", ""],
    [
      ["Removed", removals.length],
      ["Removed for a survivor below 0.6", removals.filter((value) => value < 0.6).length],
      ["Lowest similarity to a survivor", removals.reduce((lowest, value) => Math.min(lowest, value), 1).toFixed(3)],
      ["Chains whose ends are below 0.6", far.length],
      ["Of those, merged into one row", far.filter((chain) => chain.filter(isKept).length === 1).length],
    ],
  );
}

/** Decoding, normalising and hashing are counted too, though a build does those anyway. */
async function pustakaBytesPerSecond(rows: readonly bench.SampleRow[]): Promise<number> {
  const cleaner = await plainCleaner(true);
  const texts = rows.map(({ text }) => Buffer.from(text));
  const seconds = await bench.cpuSecondsOf(() => {
    for (const text of texts) cleaner.clean(text);
  });
  return bench.textBytes(rows) / seconds;
}

async function datatroveBytesPerSecond(rows: readonly bench.SampleRow[], scratch: string): Promise<number> {
  const python = await bench.pythonWith([...bench.DATATROVE_PACKAGES, "spacy==3.8.21"]);
  const input = join(scratch, "texts.json");
  await writeFile(input, JSON.stringify(rows.map(({ text }) => text)));
  const script = bench.checkoutPath("tools/bench/python/datatrove_signatures.py");
  const { stdout } = await bench.measureProcess([python, script, input, join(scratch, "signatures")]);
  return bench.textBytes(rows) / Number(stdout);
}

export default bench.defineBenchmark({
  description: "Near dedup on planted edits of real articles, and its signatures against datatrove's",
  flags: {
    articles: { description: "articles to edit", default: 10_000 },
    threshold: { description: "the recipe's nearThreshold", default: 0.8 },
    alone: { description: "leave datatrove out", default: false },
  },
  async run({ articles, threshold, alone }, { scratch }) {
    const news = bench.readSample(...bench.NEWS_FILES);
    const long = news.map(({ text }) => text).filter((text) => text.split(/\s+/).length >= SHORTEST_ARTICLE);
    const everyNth = (step: number) => (_: unknown, row: number) => row % step < 1;
    await reportAccuracy(long.filter(everyNth(long.length / articles)), scratch, threshold);

    const ours = await pustakaBytesPerSecond(news);
    const speeds = [["Pustaka", bench.megabytes(ours), ""]];
    if (!alone) {
      const theirs = await datatroveBytesPerSecond(news.filter(everyNth(10)), scratch);
      speeds.push(["datatrove, on every tenth article", (theirs / 1e6).toFixed(2), `${Math.round(ours / theirs)}x`]);
    }
    bench.printTable(["Signatures", "MB per CPU second", "Pustaka's lead"], speeds);
  },
});
