export { replaceNoBreakSpaces, restorePunctuation } from "./faults/common-repairs";
export { find, reserve, TEXT } from "./faults/find";
