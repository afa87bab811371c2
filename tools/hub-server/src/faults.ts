import type { StorageErrorCode } from "./storage-error.js";

/** `download` and `upload` are on the storage host; `file` is the plain file server. */
export type RouteName =
  | "whoami"
  | "create"
  | "delete"
  | "validate"
  | "info"
  | "tree"
  | "paths-info"
  | "commits"
  | "resolve"
  | "preupload"
  | "batch"
  | "commit"
  | "download"
  | "upload"
  | "complete"
  | "file";

export interface LoggedRequest {
  readonly host: "hub" | "storage";
  /** Undefined if the server has no such route. */
  readonly route: RouteName | undefined;
  readonly method: string;
  /** Decoded, without the query. */
  readonly path: string;
  readonly authorization: string | undefined;
  readonly range: string | undefined;
  /** Absent until the reply has ended, and if it was never begun. */
  status?: number;
  /** Bytes of file content that were handed to the socket. */
  sent: number;
}

type Effect =
  /** Answers with this status in place of doing the work. */
  | { kind: "status"; status: number; message?: string; headers?: Record<string, string> }
  /** Storage answers with this error in XML, under the code's own status unless one is given. */
  | { kind: "storage_error"; code: StorageErrorCode; message?: string; status?: number }
  /** The request takes this long by the server's clock, so that links expire. Nobody really waits. */
  | { kind: "slow"; seconds: number }
  /** The request's signed link has expired. */
  | { kind: "expired_link" }
  /** A 429 with the Hub's `RateLimit` header. */
  | { kind: "rate_limit"; seconds?: number }
  /** Drops the connection after this many bytes of a file, by default half. */
  | { kind: "cut_download"; after?: number }
  /** Drops the connection once an upload's first bytes are in. */
  | { kind: "cut_upload" }
  /** Sends a file with its first byte changed. */
  | { kind: "wrong_bytes" }
  /**
   * Does the work, then answers with this status or, by default, drops the connection. It strikes a commit, unless
   * `route` is `upload` or `complete`.
   */
  | { kind: "lost_reply"; status?: number }
  /** Runs before the request is handled, for example to kill the client or to commit behind its back. */
  | { kind: "call"; run(request: LoggedRequest): unknown };

export type Fault = Effect & {
  route?: RouteName;
  /** Only requests whose path holds this. */
  path?: string;
  /** Matching requests to let through first. */
  skip?: number;
  /** Strikes every Nth matching request. */
  every?: number;
  /** How often it strikes: once by default, and without end if `every` is given. */
  times?: number;
};

export class Faults {
  #armed: { fault: Fault; seen: number; struck: number }[] = [];

  add(fault: Fault): { readonly struck: number } {
    const entry = {
      fault: fault.kind === "lost_reply" ? { route: "commit" as const, ...fault } : fault,
      seen: 0,
      struck: 0,
    };
    this.#armed.push(entry);
    return entry;
  }

  clear(): void {
    this.#armed = [];
  }

  /** The first fault of this kind that strikes the request. */
  take<Kind extends Fault["kind"]>(kind: Kind, request: LoggedRequest): (Fault & { kind: Kind }) | undefined {
    for (const entry of this.#armed) {
      const { route, path = "", skip = 0, every, times = every ? Infinity : 1 } = entry.fault;
      if (entry.fault.kind !== kind || (route && route !== request.route) || !request.path.includes(path)) continue;
      entry.seen++;
      if (entry.struck >= times || entry.seen <= skip || (entry.seen - skip) % (every ?? 1) !== 0) continue;
      entry.struck++;
      return entry.fault as Fault & { kind: Kind };
    }
    return undefined;
  }
}
