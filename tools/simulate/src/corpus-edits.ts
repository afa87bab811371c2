import type { Corpus } from "./corpus.js";
import { LANGUAGE_CHOICES } from "./languages.js";
import type { Random } from "./random.js";

/** What was done, and whether publishing it may need `--allow-removal`. */
export type Edit = (corpus: Corpus, random: Random) => { readonly said: string; readonly removes?: boolean };

const SETTINGS: Readonly<Record<string, readonly unknown[]>> = {
  filters: [50, 1200, 1400].map((min) => ({ length: { min } })),
  dedup: ["exact", "near"],
  nearThreshold: [0.7, 0.8, 0.95],
  shardSize: ["12kB", "30kB", "50kB"],
  format: ["parquet", "jsonl.gz", "txt.gz"],
  learnSize: ["20kB", "50kB", "256MB"],
  language: LANGUAGE_CHOICES,
  mask: [true, false, { regions: ["ID", "MY"] }],
  tokenizer: [undefined, { vocabSize: 300 }, { vocabSize: 320 }],
};

export const EDITS = {
  addInput(corpus, random) {
    const path = `${random.pick(corpus.sources).name}/${random.pick(["a", "z"])}${random.below(1000)}.jsonl`;
    const removes = corpus.files.has(path);
    corpus.files.set(path, corpus.newRows(random, 8));
    return { said: `add ${path}`, removes };
  },
  changeInput(corpus, random) {
    const path = random.pick([...corpus.changeableFiles(), "extra/m.jsonl"]);
    corpus.files.set(path, [...corpus.newRows(random, 3), ...corpus.files.get(path)!.slice(3)]);
    return { said: `change ${path}`, removes: true };
  },
  removeInput(corpus, random) {
    const path = random.pick(corpus.changeableFiles());
    corpus.files.delete(path);
    return { said: `remove ${path}`, removes: true };
  },
  addOrRemoveSource(corpus, random) {
    const others = corpus.sources.filter(({ name }) => name !== "extra");
    const removes = others.length < corpus.sources.length;
    corpus.sources = removes ? others : others.toSpliced(random.below(others.length + 1), 0, { name: "extra" });
    return { said: `make the sources ${corpus.sources.map(({ name }) => name).join(", ")}`, removes };
  },
  reorderSources(corpus) {
    corpus.sources.push(corpus.sources.shift()!);
    return { said: `make the sources ${corpus.sources.map(({ name }) => name).join(", ")}` };
  },
  changeSetting(corpus, random) {
    const name = random.pick(Object.keys(SETTINGS));
    if (corpus.mayHavePublishedBlocks && /dedup|near|mask|language/.test(name)) return { said: `leave ${name}` };
    corpus.settings[name] = random.pick(SETTINGS[name]!);
    return {
      said: `set ${name}: ${JSON.stringify(corpus.settings[name])}`,
      removes: /format|tokenizer|language/.test(name),
    };
  },
  changeDedupOfSource(corpus, random) {
    const source = random.pick(corpus.sources);
    if (corpus.mayHavePublishedBlocks) return { said: `leave the dedup of ${source.name}` };
    source.dedup = random.pick(["exact", "near", false] as const);
    return { said: `set dedup: ${source.dedup} for ${source.name}` };
  },
  addOrRemoveStep(corpus, random) {
    corpus.changedStepsSinceBlocks ||= corpus.mayHavePublishedBlocks;
    return corpus.toggleStep(random);
  },
  editStep(corpus, random) {
    if (corpus.steps.used.length === 0) return { said: "leave the steps" };
    corpus.changedStepsSinceBlocks ||= corpus.mayHavePublishedBlocks;
    return { said: `edit ${corpus.steps.edit(random.pick(corpus.steps.used).name, random)}` };
  },
  addOrRemoveReference({ reference }, random) {
    reference.kind = random.pick(([undefined, "files", "dataset"] as const).filter((kind) => kind !== reference.kind));
    return { said: `make the reference ${reference.kind ?? "none"}`, removes: reference.kind !== undefined };
  },
  changeReference({ reference, texts }, random) {
    reference.fill(random, texts);
    return { said: "change the rows of the reference", removes: reference.kind !== undefined };
  },
  block(corpus, random) {
    const entries = Array.from({ length: 1 + random.below(3) }, () => corpus.blockable(random));
    for (const entry of entries) {
      corpus.blocked.add(entry);
      corpus.lifted.delete(entry);
    }
    return { said: `block ${entries.join(" ")}` };
  },
  lift(corpus, random) {
    const entry = random.pick([...corpus.blocked, corpus.blockable(random)]);
    corpus.blocked.delete(entry);
    corpus.lifted.add(entry);
    return { said: `lift ${entry}` };
  },
} satisfies Record<string, Edit>;
