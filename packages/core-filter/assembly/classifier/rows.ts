import { addRow, addRows } from "./add-rows";
import { HEAD_BYTES } from "./messages";
import {
  centroids,
  decodedRow,
  dimensions,
  inputRows,
  normCodes,
  norms,
  partSize,
  readRow,
  reply,
  request,
  storedRow,
  storedRowBytes,
  sumBytes,
} from "./model";
import { rowOfKey } from "./row-table";

/**
 * A quantised row has a code for each part of `size` dimensions, which picks one of that part's 256 centroids. The last
 * part may be shorter. Leaves the row at `decodedRow`.
 */
export function decodeRow(codes: usize, table: usize, size: usize, norm: f32): void {
  const scale = f32x4.splat(norm);
  const end = decodedRow + (dimensions << 2);
  for (let to = decodedRow; to < end; to += size << 2, table += size << 10) {
    const bytes = min(size << 2, end - to);
    const centroid = table + usize(load<u8>(codes++)) * bytes;
    // What this writes past the part, the next part overwrites.
    for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, f32x4.mul(v128.load(centroid + at), scale));
  }
}

/** The row as floats, which may last only until the next call. */
function floatsOf(row: u32): usize {
  if (inputRows === 0) readRow(row);
  const stored = inputRows === 0 ? storedRow : inputRows + row * storedRowBytes;
  if (partSize === 0) return stored;
  decodeRow(
    stored,
    centroids,
    partSize,
    normCodes === 0 ? 1 : load<f32>(norms + (u32(load<u8>(normCodes + row)) << 2)),
  );
  return decodedRow;
}

/** Puts the rows in the place of the request's keys, 32 bits each, and their number for each list in the reply. */
function findRows(lists: usize): void {
  const keys = request + HEAD_BYTES;
  let key = keys;
  let rows = keys;
  for (let list: usize = 0; list < lists << 2; list += 4) {
    const first = rows;
    for (const end = keys + (load<u32>(request + list) << 3); key < end; key += 8) {
      const row = inline.always(rowOfKey(load<u64>(key)));
      store<u32>(rows, row);
      rows += usize(row >= 0) << 2;
    }
    store<u32>(reply + list, (rows - first) >> 2);
  }
}

export function answer(lists: usize): void {
  findRows(lists);
  memory.fill(reply + HEAD_BYTES, 0, lists * sumBytes);
  let rows = request + HEAD_BYTES;
  for (let list: usize = 0; list < lists; list++) {
    const sum = reply + HEAD_BYTES + list * sumBytes;
    const end = rows + (load<u32>(reply + (list << 2)) << 2);
    if (inputRows !== 0 && partSize === 0) {
      for (let at = rows; at < end; at += 4) store<u32>(at, inputRows + load<u32>(at) * storedRowBytes);
      addRows(sum, rows, end, sumBytes);
    } else {
      for (let at = rows; at < end; at += 4) addRow(sum, floatsOf(load<u32>(at)), sumBytes);
    }
    rows = end;
  }
}
