import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { PustakaError, type Reporter, UsageError } from "@pustaka/core";
import { readIfPresent, TOKENIZER_PATH } from "@pustaka/dataset";
import { makeWritableFolder, writeAtomically } from "@pustaka/io";
import { formatSize, sumOf, type Task, type TokenizerSettings, tokenizerSchema } from "@pustaka/pipeline";
import { type CorpusFile, type FileSize, type FileTokens, readTokenizer } from "@pustaka/tokenizer";
import { tokenizerTask, train } from "../finish/training.js";
import { formatCount, formatTable, printable, printJson, say } from "../terminal/text.js";
import { type Corpus, type CorpusFlags, type ListedFile, withCorpus } from "./tokenizer-corpus.js";

export interface TrainFlags extends CorpusFlags {
  readonly out: string;
  readonly vocabSize?: number;
  readonly sampleSize?: number;
  readonly seed?: number;
  readonly extra?: string[];
  readonly language?: string;
  readonly force?: boolean;
}

export interface CountFlags extends CorpusFlags {
  readonly tokenizer?: string;
}

function settingsOf({ vocabSize, sampleSize, seed, extra }: TrainFlags): TokenizerSettings {
  const { data, error } = tokenizerSchema.safeParse({ vocabSize, sampleSize, seed, extra });
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new UsageError(`--${String(path[0]).replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`)}: ${message}.`);
}

function runOn<Result>(
  corpus: Corpus,
  files: readonly ListedFile[],
  label: string,
  taskFor: (file: CorpusFile, identity: string) => Task,
): Promise<Result[]> {
  return corpus.run(
    label,
    files.map(({ file, bytes }, index) => ({ ...taskFor(file, `${index}`), weight: bytes })),
  );
}

function noteSkipped(sizes: readonly FileSize[], reporter: Reporter): void {
  const skipped = sumOf(sizes, (size) => size.skipped);
  if (skipped > 0) reporter.note(`Rows left out because they have no readable text: ${formatCount(skipped)}.`);
}

export async function trainAlone(locations: string[], flags: TrainFlags): Promise<void> {
  const settings = settingsOf(flags);
  const path = /\.json$/i.test(flags.out) ? flags.out : join(flags.out, "tokenizer.json");
  await makeWritableFolder(dirname(path));
  const { json, ...figures } = await withCorpus(locations, flags, async (corpus) => {
    const files = corpus.files.filter(({ lexicon }) => !lexicon);
    // A dataset's ledger has its size, and going by it draws the sample that the build drew.
    const loose = files.filter(({ file }) => "input" in file);
    const sizes =
      loose.length === 0
        ? []
        : await runOn<FileSize>(corpus, loose, "Measuring", (file) =>
            tokenizerTask("measureFile", "measuring", { file }),
          );
    noteSkipped(sizes, corpus.reporter);
    const sources = corpus.datasets.flatMap(({ manifest }) => manifest.sources).filter(({ lexicon }) => !lexicon);
    const textSize = sumOf(sizes, (size) => size.bytes) + sumOf(sources, ({ ledger }) => ledger.characters);
    if (textSize === 0) throw new PustakaError("There is no text to train on.");
    return train(settings, {
      ...corpus,
      textSize,
      language: flags.language ?? corpus.datasets[0]?.manifest.language ?? "id",
      unmasked: loose.length > 0,
      runOnFiles: (label, taskFor) => runOn(corpus, files, label, taskFor),
    });
  });

  const present = await readIfPresent(path);
  if (present !== undefined && present.toString() !== json && !flags.force) {
    throw new PustakaError(`${path} is there already, and differs from the new tokenizer.`, {
      hint: "Choose another --out, or add --force to replace it.",
    });
  }
  await writeAtomically(path, json);
  say(
    `Wrote ${path}: ${formatCount(figures.vocabSize)} entries, from ${formatSize(figures.sampleBytes + figures.extraBytes)} of text.`,
  );
  if (flags.json) printJson({ path, ...figures });
}

function ownTokenizer({ datasets }: Corpus): string {
  const path = datasets.length === 1 ? join(datasets[0]!.folder, TOKENIZER_PATH) : undefined;
  if (path !== undefined && existsSync(path)) return path;
  throw new UsageError("There is no tokenizer to count with.", {
    hint: "Name one with --tokenizer, or make one with `pustaka tokenizer train`.",
  });
}

export async function countAlone(locations: string[], flags: CountFlags): Promise<void> {
  const counts = await withCorpus(locations, flags, async (corpus) => {
    const { json, origin } = await readTokenizer(flags.tokenizer ?? ownTokenizer(corpus), corpus.pinning);
    const tokenizerPath = corpus.scratch("tokenizer.json");
    await writeAtomically(tokenizerPath, json);
    const found = await runOn<FileTokens>(corpus, corpus.files, "Counting tokens", (file) =>
      tokenizerTask("countFile", "counting tokens", { file, tokenizerPath, tokenizerName: origin }),
    );
    noteSkipped(found, corpus.reporter);
    return found.map((count, index) => ({ ...count, group: corpus.files[index]!.group }));
  });

  const totalOf = (some: readonly FileTokens[]) => ({
    documents: sumOf(some, (count) => count.rows),
    bytes: sumOf(some, (count) => count.bytes),
    tokens: sumOf(some, (count) => count.tokens),
  });
  const groups = new Map<string, FileTokens[]>();
  for (const count of counts) groups.set(count.group, [...(groups.get(count.group) ?? []), count]);
  const totals = [...groups].map(([name, some]) => [name, totalOf(some)] as const);
  if (flags.json) return printJson({ ...totalOf(counts), sources: Object.fromEntries(totals) });
  const rows = [...totals, ["total", totalOf(counts)] as const].map(([name, { documents, bytes, tokens }]) => [
    printable(name),
    ...[documents, bytes, tokens].map(formatCount),
    tokens === 0 ? "" : (bytes / tokens).toFixed(2),
  ]);
  process.stdout.write(`${formatTable([["", "documents", "bytes", "tokens", "bytes a token"], ...rows])}\n`);
}
