export * from "./batch-builder.js";
export { bytesAt, cellAt } from "./cells.js";
export * from "./rearrange.js";
export { type ColumnData, type RowBatch, sizeOfRows } from "./row-batch.js";
export * from "./serialize.js";
export * from "./with-columns.js";
