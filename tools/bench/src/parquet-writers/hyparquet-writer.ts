import { compress, init } from "@bokuweb/zstd-wasm";
import { STANDARD_COLUMNS } from "@pustaka/core";
import { bytesAt, cellAt, concatBatches, type RowBatch } from "@pustaka/dataset";
import { fileWriter, ParquetWriter, type SchemaElement } from "hyparquet-writer";

const TYPES: Record<string, Partial<SchemaElement>> = {
  string: { type: "BYTE_ARRAY", converted_type: "UTF8" },
  float64: { type: "DOUBLE" },
  int32: { type: "INT32" },
};

export async function write(path: string, batches: Iterable<RowBatch>, rowGroupRows: number): Promise<void> {
  await init();
  const file = new ParquetWriter({
    writer: fileWriter(path),
    schema: [
      { name: "schema", num_children: STANDARD_COLUMNS.length },
      ...STANDARD_COLUMNS.map(({ name, type }) => ({ name, repetition_type: "OPTIONAL" as const, ...TYPES[type] })),
    ],
    codec: "ZSTD",
    compressors: { ZSTD: (page) => compress(page, 3) },
  });
  const columnData = STANDARD_COLUMNS.map(({ name }) => ({
    name,
    data: [] as unknown[],
    ...(name === "text" && { encoding: "PLAIN" as const, statistics: false }),
  }));
  function endRowGroup(): void {
    file.write({ columnData, rowGroupSize: rowGroupRows });
    for (const column of columnData) column.data = [];
  }
  for (const given of batches) {
    // The library takes a whole row group at once, and the next batch reuses this one's memory.
    const batch = concatBatches([given]);
    const readers = batch.columns.map(({ type }) => (type === "string" ? bytesAt : cellAt));
    for (let row = 0; row < batch.rows; row++) {
      for (let column = 0; column < readers.length; column++) {
        columnData[column]!.data.push(readers[column]!(batch, column, row));
      }
      if (columnData[0]!.data.length === rowGroupRows) endRowGroup();
    }
  }
  endRowGroup();
  file.finish();
}
