import { writeFile } from "node:fs/promises";
import { bytesAt, type RowBatch } from "@pustaka/dataset";
import { type Data, Float64, Int32, makeData, makeVector, Table, tableToIPC, Utf8 } from "apache-arrow";
import * as parquet from "parquet-wasm";

/** Enough for the standard columns, whose numbers are never null here. */
function arrowColumn(batch: RowBatch, column: number): Data {
  const { bytes } = batch.data[column]!;
  const { type } = batch.columns[column]!;
  const copy = new Uint8Array(bytes);
  if (type === "float64") return makeData({ type: new Float64(), data: new Float64Array(copy.buffer) });
  if (type === "int32") return makeData({ type: new Int32(), data: new Int32Array(copy.buffer) });

  const valueOffsets = new Int32Array(batch.rows + 1);
  const nullBitmap = new Uint8Array(Math.ceil(batch.rows / 8));
  let nullCount = 0;
  for (let row = 0; row < batch.rows; row++) {
    const value = bytesAt(batch, column, row);
    if (value) {
      copy.set(value, valueOffsets[row]);
      nullBitmap[row >>> 3]! |= 1 << (row & 7);
    } else nullCount++;
    valueOffsets[row + 1] = valueOffsets[row]! + (value?.length ?? 0);
  }
  return makeData({ type: new Utf8(), length: batch.rows, nullCount, nullBitmap, valueOffsets, data: copy });
}

function* recordBatches(batches: Iterable<RowBatch>): Iterable<parquet.RecordBatch> {
  for (const batch of batches) {
    const vectors = batch.columns.map(({ name }, column) => [name, makeVector(arrowColumn(batch, column))]);
    const table = parquet.Table.fromIPCStream(tableToIPC(new Table(Object.fromEntries(vectors)), "stream"));
    yield* table.recordBatches();
    table.free();
  }
}

export async function write(path: string, batches: Iterable<RowBatch>, rowGroupRows: number): Promise<void> {
  const properties = new parquet.WriterPropertiesBuilder()
    .setCompression(parquet.Compression.ZSTD)
    .setMaxRowGroupSize(rowGroupRows)
    .setColumnDictionaryEnabled("id", false)
    .setColumnDictionaryEnabled("text", false)
    .setColumnStatisticsEnabled("text", parquet.EnabledStatistics.None)
    .build();
  await writeFile(path, await parquet.transformParquetStream(ReadableStream.from(recordBatches(batches)), properties));
}
