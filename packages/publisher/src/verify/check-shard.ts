import { isPustakaError, LANGUAGE_COLUMN } from "@pustaka/core";
import {
  cellAt,
  ownColumnsOf,
  type RowBatch,
  readShard,
  type ShardEntry,
  type ShardFormat,
  type SourceEntry,
  withColumns,
} from "@pustaka/dataset";
import { openLocalFile, readParquetFooter } from "@pustaka/io";

interface ShardReading {
  readonly path: string;
  readonly shard: ShardEntry;
  readonly source: SourceEntry;
  readonly format: ShardFormat;
  /** `row` is that of the batch's first, from 1. */
  onBatch(batch: RowBatch, row: number): Promise<void>;
}

/** Reads every cell as its declared type. Returns what is wrong, if anything. */
export async function shardProblem({
  path,
  shard,
  source,
  format,
  onBatch,
}: ShardReading): Promise<string | undefined> {
  let rows = 0;
  try {
    const declared = source.columns.map(({ name }) => name).join(", ");
    const found = format === "parquet" ? await parquetColumns(path) : declared;
    if (found !== declared) return `${shard.path} has the columns ${found}, not ${declared}.`;
    for await (const batch of readShard(path, format, source.columns)) {
      const stray = firstOtherLanguage(batch, shard);
      if (stray !== undefined)
        return `${shard.path} row ${rows + stray + 1} does not have the language ${shard.language}.`;
      await onBatch(withColumns(batch, ownColumnsOf(source)), rows + 1);
      rows += batch.rows;
    }
  } catch (error) {
    if (!isPustakaError(error)) throw error;
    return error.message.replaceAll(path, () => shard.path);
  }
  if (rows === 0) return `${shard.path} is empty, which breaks loading.`;
  return rows === shard.rows ? undefined : `${shard.path} has ${rows} rows, and the manifest says ${shard.rows}.`;
}

function firstOtherLanguage(batch: RowBatch, { language }: ShardEntry): number | undefined {
  const column = batch.columns.findIndex(({ name }) => name === LANGUAGE_COLUMN.name);
  if (language === undefined || column < 0) return undefined;
  for (let row = 0; row < batch.rows; row++) if (cellAt(batch, column, row) !== language) return row;
  return undefined;
}

async function parquetColumns(path: string): Promise<string> {
  const file = await openLocalFile(path, path);
  const { columns } = await readParquetFooter(file).finally(() => file.close());
  return columns.map(({ name }) => name).join(", ");
}
