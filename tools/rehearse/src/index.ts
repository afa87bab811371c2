export * from "./snapshot-server.js";
export * from "./stand-in-model.js";
export * from "./texts.js";
export * from "./upstreams.js";
