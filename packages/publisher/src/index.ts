export * from "./card/index.js";
export * from "./publish/index.js";
export { withRepositoryCopy } from "./repository-copy.js";
export * from "./verify/index.js";
