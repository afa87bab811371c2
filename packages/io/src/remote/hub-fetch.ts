import { buffer } from "node:stream/consumers";
import { statusError } from "./http-error.js";
import type { HubSettings } from "./hub-settings.js";
import { type RetryOptions, retry } from "./retry.js";
import { type Outgoing, send } from "./send.js";
import { storageCodeIn } from "./storage-errors.js";

export interface HubFetchOptions extends RetryOptions {
  /** Called with each run of a file's bytes that goes up for the first time. */
  readonly onUpload?: ((bytes: number) => void) | undefined;
}

export function bearerOf({ endpoint, token }: HubSettings): Outgoing["bearer"] {
  return { origin: new URL(endpoint).origin, token };
}

/**
 * The `hubUrl` and `fetch` for a call to `@huggingface/hub`, which does not retry and puts signed URLs in its errors.
 * This `fetch` retries, throws an HttpError for any refusal, and adds the token itself, so that the token cannot
 * follow a link to another origin. It reads replies whole: it is for the API and for uploads, not for downloads.
 */
export function hubAccess(hub: HubSettings, options: HubFetchOptions = {}): { hubUrl: string; fetch: typeof fetch } {
  async function hubFetch(address: string | URL | Request, init: RequestInit = {}): Promise<Response> {
    const url = new URL(String(address));
    const signal = init.signal ?? options.signal;
    let reported = 0;
    const outgoing: Outgoing = {
      method: init.method,
      headers: Object.fromEntries(new Headers(init.headers)),
      // A commit's text can be megabytes long, and only a Blob is sent piece by piece.
      body: typeof init.body === "string" ? new Blob([init.body]) : (init.body as Blob | undefined),
      bearer: bearerOf(hub),
      // The Hub gives a commit a minute, and joining the parts of a large upload can take longer.
      timeout: init.body ? 300 : 20,
      signal,
      onSent(sent: number): void {
        if (init.method === "PUT" && sent > reported) options.onUpload?.(sent - reported);
        reported = Math.max(reported, sent);
      },
    };
    async function attempt(): Promise<Response> {
      const { status, headers, body } = await send(url, outgoing);
      const bytes = await buffer(body);
      if (bytes.length > 0 && headers["content-type"]?.startsWith("text/html")) {
        throw statusError(url, url, status, headers, "a web page, not the API: check HF_ENDPOINT and the proxy");
      }
      // S3 sends its status before it joins a file's parts, so a failure to join them comes under a 200.
      const code = storageCodeIn(bytes.toString("utf8", 0, 1000));
      if (code) throw statusError(url, url, status, headers, code, code);
      return new Response(bytes.length > 0 ? bytes : null, { status, headers: headers as Record<string, string> });
    }
    return retry(attempt, { ...options, signal });
  }
  return { hubUrl: hub.endpoint, fetch: hubFetch };
}
