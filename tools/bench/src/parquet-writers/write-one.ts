// A program of its own, so that each writer's memory is measured alone: write-one WRITER LINES COPIES OUTPUT
import { readFileSync } from "node:fs";
import { STANDARD_COLUMNS } from "@pustaka/core";
import { BatchBuilder, type RowBatch, writeParquetShard } from "@pustaka/dataset";

const BATCH_BYTES = 4e6;
/** The libraries close a row group on its rows. This many fill about the 64 MB at which Pustaka closes one. */
const rowGroupRows = (bytesPerRow: number): number => Math.min(Math.round(2 ** 26 / bytesPerRow), 2 ** 17);

const [writer, input, copies, output] = process.argv.slice(2) as [string, string, string, string];
const lines = readFileSync(input);

function* batches(): Iterable<RowBatch> {
  const builder = new BatchBuilder(STANDARD_COLUMNS);
  for (let copy = 0, row = 0; copy < Number(copies); copy++) {
    for (let start = 0, end = 0; start < lines.length; start = end + 1, row++) {
      end = lines.indexOf(0x0a, start);
      const text = new Uint8Array(lines.buffer, lines.byteOffset + start, end - start);
      builder.add([`news:${row}`, "news", null, text, 0.5 + (row % 400_000) / 1e6, 0]);
      if (row % 64 === 0 && builder.bytes > BATCH_BYTES) yield builder.finish();
    }
  }
  yield builder.finish();
}

if (writer === "pustaka") await writeParquetShard(output, STANDARD_COLUMNS, batches());
else {
  const [first] = batches();
  const bytes = first!.data.reduce((sum, column) => sum + column.bytes.length, 0);
  const { write } = await (writer === "parquet-wasm" ? import("./parquet-wasm.js") : import("./hyparquet-writer.js"));
  await write(output, batches(), rowGroupRows(bytes / first!.rows));
}
