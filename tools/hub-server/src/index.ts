export type { Content } from "./blob-store.js";
export type { Fault, LoggedRequest, RouteName } from "./faults.js";
export { type HubServer, type HubServerOptions, startHubServer } from "./hub-server.js";
export type { FileServing } from "./state.js";
export type { StorageErrorCode } from "./storage-error.js";
