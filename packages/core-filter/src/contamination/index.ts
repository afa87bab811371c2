export { buildContaminationIndex, type EvaluationItem } from "./build-index.js";
export { createContaminationCounter } from "./counter.js";
