export * from "./column.js";
export * from "./crawl.js";
export * from "./document.js";
export * from "./errors.js";
export * from "./format.js";
export * from "./reporter.js";
export * from "./secrets.js";
export * from "./source.js";
