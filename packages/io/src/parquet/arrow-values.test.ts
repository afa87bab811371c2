import { int64, tableFromArrays, tableToIPC, timestamp } from "@uwdata/flechette";
import { expect, test } from "vitest";
import { readArrowColumn } from "./arrow-values.js";

test.each([0, 1, 4, 7])("reads a stream that starts %d bytes into its buffer", (offset) => {
  const ipc = tableToIPC(tableFromArrays({ values: [[1.5], [2.5, 3]] }), { format: "stream" });
  const shifted = new Uint8Array(offset + ipc.length).subarray(offset);
  shifted.set(ipc);
  expect(readArrowColumn(shifted)(1)).toEqual([2.5, 3]);
});

test.each([
  [1, 1577934245123n, "2020-01-02T03:04:05.123Z"],
  [2, 1577934245123450n, "2020-01-02T03:04:05.123450Z"],
  [3, -1n, "1969-12-31T23:59:59.999999999Z"],
])("a timestamp of unit %d keeps all its digits", (unit, value, written) => {
  const table = tableFromArrays({ at: [value] }, { types: { at: int64() } });
  table.schema.fields[0].type = timestamp(unit);
  expect(readArrowColumn(tableToIPC(table, { format: "stream" }))(0).toJSON()).toBe(written);
});
