import { existsSync } from "node:fs";
import { type Column, standardCode } from "@pustaka/core";
import {
  bytesAt,
  COPY_SAMPLE_BYTES,
  type CopySample,
  excerptOf,
  type PartName,
  type WorkFolder,
  writeCopySamples,
} from "@pustaka/dataset";
import { readIndex } from "@pustaka/dedup";
import { readSlices } from "../scan/scanned-rows.js";

const SAMPLES_PER_REASON = 3;

/**
 * Saves the text of a few duplicates for the report, before the scanned rows are freed. It stops at the first few of a
 * group, so that most parts are not read for it.
 */
export class CopySampler {
  private readonly wanted = new Map([
    [standardCode("duplicate"), SAMPLES_PER_REASON],
    [standardCode("near_duplicate"), SAMPLES_PER_REASON],
  ]);

  constructor(
    private readonly work: WorkFolder,
    private readonly columns: readonly Column[],
  ) {}

  async sample(part: PartName, index: Uint8Array, fates: Uint8Array): Promise<void> {
    const rowsPath = this.work.part(part, "rows");
    const textColumn = this.columns.findIndex(({ name }) => name === "text");
    const rows = textColumn >= 0 && existsSync(rowsPath) ? this.choose(fates) : [];
    if (rows.length === 0) return;
    const { months, languages } = readIndex(index);
    const choices = rows.map((row) => ({
      language: Math.max(0, languages[row]! - 1),
      month: Math.max(0, months[row]! - 1),
    }));
    const samples: CopySample[] = [];
    for (const choice of new Map(choices.map((one) => [`${one.language} ${one.month}`, one])).values()) {
      for await (const { indexRows, batch } of readSlices(rowsPath, this.columns, choice)) {
        for (const indexRow of rows.filter((row) => indexRows.includes(row))) {
          const text = bytesAt(batch, textColumn, indexRows.indexOf(indexRow))!;
          samples.push({ indexRow, text: excerptOf(text, COPY_SAMPLE_BYTES) });
        }
      }
    }
    await writeCopySamples(this.work.part(part, "copies"), samples);
  }

  private choose(fates: Uint8Array): number[] {
    const rows: number[] = [];
    for (const [fate, wanted] of this.wanted) {
      let left = wanted;
      for (let row = fates.indexOf(fate); row >= 0 && left > 0; row = fates.indexOf(fate, row + 1), left--)
        rows.push(row);
      this.wanted.set(fate, left);
    }
    return rows;
  }
}
