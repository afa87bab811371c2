import { PustakaError } from "@pustaka/core";
import type { Input, InputOptions } from "../input.js";
import { ContentCheck, sizeOf, versionOf } from "./checksum.js";
import { networkError } from "./http-error.js";
import { bearerOf } from "./hub-fetch.js";
import { parseModelOrDataset, resolveUrl } from "./hub-location.js";
import { hubSettings } from "./hub-settings.js";
import { explainHubError, explainUrlError } from "./refusals.js";
import { Backoff } from "./retry.js";
import { type Outgoing, type Reply, send } from "./send.js";

/** An unread reply that starts at the file's first byte. It can be taken once. */
export interface FirstReply {
  take(): Reply | undefined;
}

export interface TransferOptions extends Omit<InputOptions, "cacheDirectory"> {
  readonly firstReply?: FirstReply | undefined;
}

interface Span {
  readonly start: number;
  readonly end: number;
  /** Throw NoRanges, rather than read and discard all that comes before `start`. */
  readonly needsRanges?: boolean;
}

export class NoRanges extends Error {}

/** Exactly these bytes of the pinned content. After a cut it goes on where it stopped. */
export async function* remoteBytes(input: Input, span: Span, options: TransferOptions): AsyncIterable<Uint8Array> {
  const { url, bearer, explain } = await targetOf(input);
  const backoff = new Backoff({ ...options, patient: true });
  let position = span.start;
  while (position < span.end) {
    let reply: Reply | undefined;
    try {
      const headers = { range: `bytes=${position}-${span.end - 1}` };
      reply = position === 0 ? options.firstReply?.take() : undefined;
      reply ??= await send(url, { headers, bearer, signal: options.signal });
      checkUnchanged(input, url, reply);
      if (span.needsRanges && reply.status !== 206 && position > 0) throw new NoRanges();
      let offset = reply.status === 206 ? Number(/(\d+)-/.exec(reply.headers["content-range"] ?? "")?.[1]) : 0;
      if (!(offset <= position)) throw networkError(url, url, "the server sent another range than was asked");
      const asked = position;
      const replyEnd = offset + Number(reply.headers["content-length"] ?? input.size - offset);
      for await (const piece of reply.body) {
        const wanted = piece.subarray(position - offset, span.end - offset);
        offset += piece.length;
        if (wanted.length > 0) {
          position += wanted.length;
          backoff.progressed();
          options.onBytes?.(wanted.length);
          yield wanted;
        }
        // A reply that ends here by itself is left to end, so that its connection can be used again.
        if (offset > span.end || (offset === span.end && offset < replyEnd)) return;
      }
      // A reply may hold less than was asked for. The next request goes on from its end.
      if (position === asked) throw networkError(url, url, "the reply ended early");
    } catch (error) {
      reply?.close();
      await backoff.after(error).catch((lasting) => Promise.reject(explain(lasting)));
    } finally {
      reply?.close();
    }
  }
}

/** The whole input. Its last piece is held back until the checksum is right, so no reader sees a bad copy end. */
export async function* checkedBytes(input: Input, options: TransferOptions): AsyncIterable<Uint8Array> {
  const check = new ContentCheck(input);
  let remaining = input.size;
  for await (const piece of remoteBytes(input, { start: 0, end: input.size }, options)) {
    check.update(piece);
    remaining -= piece.length;
    if (remaining === 0) check.finish();
    yield piece;
  }
}

interface Target {
  readonly url: URL;
  readonly bearer?: Outgoing["bearer"];
  explain(error: unknown): unknown;
}

async function targetOf({ address }: Input): Promise<Target> {
  if (!address.startsWith("hf://")) {
    const url = new URL(address);
    return { url, explain: (error) => explainUrlError(error, url) };
  }
  const hub = await hubSettings();
  const location = parseModelOrDataset(address);
  const url = resolveUrl(location, hub.endpoint);
  return { url, bearer: bearerOf(hub), explain: (error) => explainHubError(error, location, hub) };
}

/** A URL cannot be pinned as a revision can, so each reply must show that it is still the same file. */
function checkUnchanged(input: Input, url: URL, reply: Reply): void {
  const resized = (sizeOf(reply) ?? input.size) !== input.size;
  if (!resized && (!input.checksum.startsWith("version:") || versionOf(url, reply) === input.checksum)) return;
  throw new PustakaError(`${input.origin} is no longer the file that this run began with.`, {
    hint: "Run the command again to read it as it is now.",
    code: "input_changed",
  });
}
