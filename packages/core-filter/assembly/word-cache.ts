// A thread's half of the kernel for any fastText classifier: from a text to its hidden vector. It has a memory of its
// own, and asks shared-model.ts for the sums of the rows that its cache lacks.
export { embed, hidden, prepare, reserveText } from "./classifier/embed";
export { REPLY, REQUEST } from "./classifier/layout";
