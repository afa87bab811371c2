import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { LoggedRequest, RouteName } from "./faults.js";
import type { HubState } from "./state.js";

/** One request and its reply. */
export interface Exchange {
  readonly state: HubState;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly url: URL;
  /** The route pattern's named groups, decoded. */
  readonly params: Readonly<Record<string, string>>;
  readonly logged: LoggedRequest;
  /** When the request came, by the server's clock. */
  readonly arrived: number;
}

export interface Route {
  readonly name: RouteName;
  readonly methods: readonly string[];
  readonly pattern: RegExp;
  handle(exchange: Exchange): void | Promise<void>;
}

export class Refusal extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export function errorCode(code: "RepoNotFound" | "RevisionNotFound" | "EntryNotFound" | "GatedRepo"): {
  "X-Error-Code": string;
} {
  return { "X-Error-Code": code };
}

export function sendJson(
  response: ServerResponse,
  body: unknown,
  status = 200,
  headers: Record<string, string> = {},
): void {
  const bytes = Buffer.from(JSON.stringify(body));
  response.writeHead(status, { "Content-Type": "application/json", "Content-Length": bytes.length, ...headers });
  response.end(bytes);
}

/** Applies a `lost_reply` fault to a request whose work is done. True if the connection is gone. */
export function losesReply({ state, request, logged }: Exchange): boolean {
  const lost = state.faults.take("lost_reply", logged);
  if (lost?.status) throw new Refusal(lost.status, "The request timed out.");
  if (lost) request.socket.destroy();
  return lost !== undefined;
}

export function parseJson<Body>(source: string): Body {
  try {
    return JSON.parse(source) as Body;
  } catch {
    throw new Refusal(400, "The body is not JSON.");
  }
}

export async function readJson<Body>(request: IncomingMessage): Promise<Body> {
  return parseJson(await text(request));
}
