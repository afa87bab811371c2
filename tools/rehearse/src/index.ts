export * from "./snapshot-server.js";
export * from "./texts.js";
export * from "./upstreams.js";
