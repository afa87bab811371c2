export function addRow(sum: usize, row: usize, bytes: usize): void {
  for (const end = sum + bytes; sum < end; sum += 64, row += 64) {
    v128.store(sum, f32x4.add(v128.load(sum), v128.load(row)));
    v128.store(sum, f32x4.add(v128.load(sum, 16), v128.load(row, 16)), 16);
    v128.store(sum, f32x4.add(v128.load(sum, 32), v128.load(row, 32)), 32);
    v128.store(sum, f32x4.add(v128.load(sum, 48), v128.load(row, 48)), 48);
  }
}

function rowOrZeros(list: usize, listEnd: usize, zeros: usize): usize {
  return select<usize>(load<u32>(list), zeros, list < listEnd);
}

/**
 * Adds the rows whose addresses are listed, and rounds just as `addRow` would for one after another. Most of the time
 * goes in waiting for memory, so it reads eight side by side, and makes up the last eight with a row of zeros.
 */
export function addRows(sum: usize, list: usize, listEnd: usize, bytes: usize, zeros: usize): void {
  for (; list < listEnd; list += 32) {
    const row0 = inline.always(rowOrZeros(list, listEnd, zeros));
    const row1 = inline.always(rowOrZeros(list + 4, listEnd, zeros));
    const row2 = inline.always(rowOrZeros(list + 8, listEnd, zeros));
    const row3 = inline.always(rowOrZeros(list + 12, listEnd, zeros));
    const row4 = inline.always(rowOrZeros(list + 16, listEnd, zeros));
    const row5 = inline.always(rowOrZeros(list + 20, listEnd, zeros));
    const row6 = inline.always(rowOrZeros(list + 24, listEnd, zeros));
    const row7 = inline.always(rowOrZeros(list + 28, listEnd, zeros));
    for (let at: usize = 0; at < bytes; at += 32) {
      let low = v128.load(sum + at);
      let high = v128.load(sum + at, 16);
      low = f32x4.add(low, v128.load(row0 + at));
      high = f32x4.add(high, v128.load(row0 + at, 16));
      low = f32x4.add(low, v128.load(row1 + at));
      high = f32x4.add(high, v128.load(row1 + at, 16));
      low = f32x4.add(low, v128.load(row2 + at));
      high = f32x4.add(high, v128.load(row2 + at, 16));
      low = f32x4.add(low, v128.load(row3 + at));
      high = f32x4.add(high, v128.load(row3 + at, 16));
      low = f32x4.add(low, v128.load(row4 + at));
      high = f32x4.add(high, v128.load(row4 + at, 16));
      low = f32x4.add(low, v128.load(row5 + at));
      high = f32x4.add(high, v128.load(row5 + at, 16));
      low = f32x4.add(low, v128.load(row6 + at));
      high = f32x4.add(high, v128.load(row6 + at, 16));
      low = f32x4.add(low, v128.load(row7 + at));
      high = f32x4.add(high, v128.load(row7 + at, 16));
      v128.store(sum + at, low);
      v128.store(sum + at, high, 16);
    }
  }
}
