import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal, type Route, sendJson } from "./exchange.js";
import type { LoggedRequest } from "./faults.js";
import type { HubState } from "./state.js";
import { StorageError, sendStorageError } from "./storage-error.js";

interface Host {
  readonly name: LoggedRequest["host"];
  readonly routes: readonly Route[];
  readonly state: HubState;
  readonly onReply: ((request: LoggedRequest) => void) | undefined;
}

export async function listen(host: Host, port: number): Promise<{ server: Server; url: string }> {
  // Node's default would end an upload that takes more than five minutes.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    answer(host, request, response).catch((error: Error) => refuse(response, error));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function answer(host: Host, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { state } = host;
  const url = new URL(request.url!, `http://${request.headers.host}`);
  const method = request.method!;
  const route = host.routes.find(({ methods, pattern }) => methods.includes(method) && pattern.test(url.pathname));
  const { authorization, range } = request.headers;
  const path = decodeURIComponent(url.pathname);
  const logged: LoggedRequest = { host: host.name, route: route?.name, method, path, authorization, range, sent: 0 };
  state.requests.push(logged);
  response.on("close", () => {
    if (response.headersSent) logged.status = response.statusCode;
    host.onReply?.(logged);
  });

  await state.faults.take("call", logged)?.run(logged);
  const expired = url.searchParams.has("expires") && state.faults.take("expired_link", logged);
  const arrived = expired ? Number.POSITIVE_INFINITY : state.clock;
  state.clock += state.faults.take("slow", logged)?.seconds ?? 0;
  const stored = (host.name === "storage" || route?.name === "complete") && state.faults.take("storage_error", logged);
  if (stored) throw new StorageError(stored.code, stored.message ?? "This fault was switched on.", stored.status);
  const limit = state.faults.take("rate_limit", logged);
  if (limit) throw new Refusal(429, "Too many requests.", { RateLimit: `"api";r=0;t=${limit.seconds ?? 1}` });
  const failure = state.faults.take("status", logged);
  if (failure) throw new Refusal(failure.status, failure.message ?? "This fault was switched on.", failure.headers);
  if (!route) throw new Refusal(404, `This stand-in for the Hub does not answer ${method} ${url.pathname}.`);

  const groups = Object.entries(route.pattern.exec(url.pathname)!.groups ?? {}).filter(([, value]) => value);
  const params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]));
  await route.handle({ state, request, response, url, params, logged, arrived });
}

function refuse(response: ServerResponse, error: Error): void {
  if (response.headersSent) return void response.destroy();
  if (error instanceof StorageError) return void sendStorageError(response, error);
  const { status, headers } = error instanceof Refusal ? error : { status: 500, headers: {} };
  const message = { "X-Error-Message": error.message.replace(/[^ -~]/g, "?") };
  sendJson(response, { error: error.message }, status, { ...message, ...headers });
}
