export { embed, prepareCache, reserveText } from "./language/embed";
export { allocate, decodeRows, indexBuckets, indexWords, setRows } from "./language/model";
export { best, score, setTree } from "./language/score";
