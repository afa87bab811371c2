import { HIDDEN, ROW_BYTES } from "./layout";
import { allocate } from "./model";

/** fastText adds this to each probability before it takes the logarithm. */
const SMOOTHING: f64 = 1e-5;

let weights: usize = 0;
let turns: usize = 0;
/** The node that each turn leads to. */
let children: usize = 0;
let labelCount: u32 = 0;

/** `treeTurns` is the list that src/language/label-tree.ts makes. */
export function setTree(outputRows: usize, treeTurns: usize, labels: u32): void {
  weights = outputRows;
  turns = treeTurns;
  labelCount = labels;
  children = allocate(labels << 3);
  for (let node: u32 = 0; node < 2 * labels - 2; node++) {
    store<u32>(children + (load<u32>(turns + (node << 2)) << 2), node);
  }
}

function timesHidden(row: usize): f64 {
  let sums = f64x2.splat(0);
  for (let at: usize = 0; at < ROW_BYTES; at += 8) {
    sums = f64x2.add(sums, f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(row + at)), v128.load(at << 1, HIDDEN)));
  }
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}

/** A label's probability for the text last embedded: the product of the turns between it and the root. */
export function score(label: u32): f64 {
  let probability = 1.0;
  let turn = load<i32>(turns + (label << 2));
  while (turn >= 0) {
    const row = turn >> 1;
    const product = timesHidden(weights + row * ROW_BYTES);
    probability *= 1 / (1 + Math.exp(turn & 1 ? -product : product)) + SMOOTHING;
    turn = load<i32>(turns + ((labelCount + row) << 2));
  }
  return probability;
}

let bestLabel: u32 = 0;
let bestProbability: f64 = 0;

/** Takes the likelier turn first, after which most others cannot win. */
function search(node: u32, probability: f64): void {
  if (probability <= bestProbability) return;
  if (node < labelCount) {
    bestLabel = node;
    bestProbability = probability;
    return;
  }
  const row = node - labelCount;
  const product = timesHidden(weights + row * ROW_BYTES);
  const likelier = 1 / (1 + Math.exp(-abs(product)));
  const turn = 2 * row + u32(product > 0);
  search(load<u32>(children + (turn << 2)), probability * (likelier + SMOOTHING));
  search(load<u32>(children + ((turn ^ 1) << 2)), probability * (1 - likelier + SMOOTHING));
}

/** The likeliest label for the text last embedded. */
export function best(): u32 {
  bestLabel = 0;
  bestProbability = 0;
  search(2 * labelCount - 2, 1);
  return bestLabel;
}
