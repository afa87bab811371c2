// The kernel for lid.176.ftz, whose sizes are constants here. Other models run on word-cache.ts and shared-model.ts.
import { HIDDEN, ROW_BYTES } from "./language/layout";
import { setTree } from "./language/tree";

export { embed, prepareCache, reserveText } from "./language/embed";
export { allocate, decodeRows, indexBuckets, indexWords, setRows } from "./language/model";
export { best, score } from "./language/tree";

export function setOutput(rows: usize, tree: usize, labels: u32): void {
  setTree(rows, ROW_BYTES, tree, labels, HIDDEN);
}
