import { decodedRow, dimensions, hiddenVector, labelCount, outputRows, products } from "./model";

const RECIPROCALS = memory.data<f32>([1.0 / 6, 1.0 / 5, 1.0 / 4, 1.0 / 3, 1.0 / 2, 1]);

/**
 * Leaves the product of the hidden vector and each label's row at `products`. The matrix is stored in groups of four
 * labels, dimension by dimension, so that no lanes have to be added up. A text's rows push it out of the processor's
 * cache, and it comes back sooner when its six parts are read side by side.
 */
function multiply(): void {
  // No row is being decoded, so its place holds the hidden vector in 32 bits.
  const end = decodedRow + (dimensions << 2);
  for (let at: usize = 0; at < dimensions; at++)
    store<f32>(decodedRow + (at << 2), f32(load<f64>(hiddenVector + (at << 3))));
  const productsOfPart = usize((labelCount + 23) / 24) << 4;
  const part = productsOfPart * dimensions;
  let weights = outputRows;
  for (let to = products; to < products + productsOfPart; to += 16) {
    let sum0 = f32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let sum4 = sum0;
    let sum5 = sum0;
    for (let at = decodedRow; at < end; at += 4, weights += 16) {
      const factor = v128.load32_splat(at);
      sum0 = f32x4.add(sum0, f32x4.mul(factor, v128.load(weights)));
      sum1 = f32x4.add(sum1, f32x4.mul(factor, v128.load(weights + part)));
      sum2 = f32x4.add(sum2, f32x4.mul(factor, v128.load(weights + 2 * part)));
      sum3 = f32x4.add(sum3, f32x4.mul(factor, v128.load(weights + 3 * part)));
      sum4 = f32x4.add(sum4, f32x4.mul(factor, v128.load(weights + 4 * part)));
      sum5 = f32x4.add(sum5, f32x4.mul(factor, v128.load(weights + 5 * part)));
    }
    v128.store(to, sum0);
    v128.store(to + productsOfPart, sum1);
    v128.store(to + 2 * productsOfPart, sum2);
    v128.store(to + 3 * productsOfPart, sum3);
    v128.store(to + 4 * productsOfPart, sum4);
    v128.store(to + 5 * productsOfPart, sum5);
  }
}

/** Fills `products`, and returns the label that has the highest. */
export function multiplyOutput(): u32 {
  multiply();
  const end = products + (labelCount << 2);
  v128.store(end, f32x4.splat(-f32.MAX_VALUE));
  let lanes = v128.load(products);
  for (let at = products; at < end; at += 16) lanes = f32x4.pmax(lanes, v128.load(at));
  lanes = f32x4.pmax(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  const highest = max(f32x4.extract_lane(lanes, 0), f32x4.extract_lane(lanes, 1));
  let label: u32 = 0;
  while (label + 1 < labelCount && load<f32>(products + (label << 2)) !== highest) label++;
  return label;
}

/** The softmax's divisor: the sum over the labels of e to the power of `product - highest`, to seven digits. */
export function sumOfPowers(highest: f32): f64 {
  const top = f32x4.splat(highest);
  const lowest = f32x4.splat(-60);
  const log2e = f32x4.splat(Mathf.LOG2E);
  const ln2 = f32x4.splat(Mathf.LN2);
  const one = f32x4.splat(1);
  // Adding this leaves a float's nearest integer in its low bits.
  const rounder = f32x4.splat(0xc00000);
  let sums = f64x2.splat(0);
  for (let at = products; at < products + (labelCount << 2); at += 16) {
    const exponent = f32x4.pmax(f32x4.sub(v128.load(at), top), lowest);
    const twos = f32x4.add(f32x4.mul(exponent, log2e), rounder);
    const rest = f32x4.sub(exponent, f32x4.mul(f32x4.sub(twos, rounder), ln2));
    // The rest is at most half of ln 2, for which seven terms of the series are enough.
    let series = one;
    for (let term: usize = 0; term < 6; term++) {
      series = f32x4.add(one, f32x4.mul(series, f32x4.mul(rest, v128.load32_splat(RECIPROCALS + (term << 2)))));
    }
    const powers = i32x4.add(series, i32x4.shl(twos, 23));
    sums = f64x2.add(sums, f64x2.promote_low_f32x4(f32x4.add(powers, f32x4.shuffle(powers, powers, 2, 3, 0, 1))));
  }
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}
