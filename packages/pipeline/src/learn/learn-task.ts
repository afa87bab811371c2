import { learnFrom } from "@pustaka/core-filter";
import { LEARNED_VERSION, type LearnedEntry, readResult, WorkFolder, writeResult } from "@pustaka/dataset";
import { formatOf, writeAtomically } from "@pustaka/io";
import { importAdapter, parseOptions } from "../plan/adapter.js";
import type { SampledInputs } from "../sample/choose-inputs.js";
import { drawSample } from "../sample/draw-sample.js";
import { type InputChunk, readChunks } from "../scan/input-chunks.js";
import { loadStep } from "../scan/load-step.js";
import type { ScanSettings } from "../scan/scan-settings.js";
import { deriverOf, SourceCleaner } from "../scan/source-cleaner.js";
import type { TaskContext } from "../tasks/task.js";
import { SampleRows } from "./sample-rows.js";

export interface LearnInput extends SampledInputs {
  /** Every step that learns has its `learnedPath`, whether or not the file is there yet. */
  readonly settings: ScanSettings;
  /** The places of the steps that have yet to learn, in order. */
  readonly steps: readonly number[];
  readonly bytes: number;
}

/** It holds the size of the sample. */
export function resultFileOf(learnedPath: string): string {
  return `${learnedPath}.result`;
}

async function rowsForStep({ settings, bytes }: LearnInput, step: number, chunks: InputChunk[]): Promise<SampleRows> {
  const cleaner = await SourceCleaner.create(settings, step);
  const columns = cleaner.columns.map((column) => column.name);
  const sample = new SampleRows(settings.context.name, columns, deriverOf(cleaner.adapter, settings));
  await cleaner.clean(chunks, ({ id, outcome }, cleaned) => {
    // The rows were chosen by their mean size, and an adapter or a step may have made them longer.
    if (!cleaned || cleaned.verdict || sample.textBytes + cleaned.text.length > bytes) return;
    sample.add(id, outcome.url ?? "", cleaned);
  });
  return sample;
}

/** Draws one source's sample, and lets each step learn from what the steps before it leave of that. */
export async function learnFromSource(input: LearnInput, context: TaskContext): Promise<void> {
  const { settings, bytes } = input;
  const adapter = await importAdapter(settings.adapterUrl, settings.adapterUrl);
  const format = formatOf(adapter, parseOptions(adapter, settings.options));
  const { downloads } = new WorkFolder(settings.work);
  const chunks = await drawSample(input, { bytes }, format, (one) => readChunks(one, format, downloads, context));
  for (const step of input.steps) {
    const { learnedPath, ...unlearned } = settings.steps[step]!;
    // An earlier attempt at a cluster's job may have got this far.
    if (await readResult(resultFileOf(learnedPath!))) continue;
    const { rows, textBytes } = await rowsForStep(input, step, chunks);
    const loaded = await loadStep({ ...settings, steps: [unlearned] }, 0);
    const value = await learnFrom(loaded, rows, settings);
    await writeAtomically(learnedPath!, `${JSON.stringify({ version: LEARNED_VERSION, value })}\n`);
    const sample: LearnedEntry["sample"] = { rows: rows.length, bytes: textBytes };
    await writeResult(resultFileOf(learnedPath!), sample, [learnedPath!]);
  }
}
