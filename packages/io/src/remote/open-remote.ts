import { buffer } from "node:stream/consumers";
import { PustakaError } from "@pustaka/core";
import type { Input, InputOptions, OpenFile } from "../input.js";
import { openLocalFile } from "../local/local-file.js";
import { cachedPath, downloadInput, hasSoundCopy, readRemote } from "./download.js";
import { measureRemote } from "./measure-remote.js";
import { checkedBytes, NoRanges, remoteBytes } from "./remote-bytes.js";

/** Up to this size, one checked request costs less than a few ranges. */
const WHOLE_READ_BYTES = 1 << 20;

/** The cached copy if there is a sound one. Otherwise only what is read is fetched, and nothing is stored. */
export async function openRemote(pinned: Input, options: InputOptions): Promise<OpenFile> {
  if (await hasSoundCopy(pinned, options)) return openLocalFile(cachedPath(pinned, options), pinned.name);

  const closing = new AbortController();
  const signal = AbortSignal.any([closing.signal, ...(options.signal ? [options.signal] : [])]);
  const measured = pinned.sizeEstimated && (await measureRemote(pinned, { ...options, signal }));
  const input = measured?.exact ?? pinned;
  const { name, size } = input;
  const transfer = { ...options, signal, firstReply: measured?.firstReply };
  const openCached = (): Promise<OpenFile> => openLocalFile(cachedPath(input, options), name);
  let small: Promise<Buffer> | undefined;
  let cached: Promise<OpenFile> | undefined;

  async function read(start: number, length: number): Promise<Uint8Array> {
    const end = start + length;
    if (start < 0 || end > size) {
      throw new PustakaError(`${name} is truncated or corrupt: it points to byte ${end}, but has only ${size}.`);
    }
    if (size <= WHOLE_READ_BYTES) {
      small ??= readRemote(input, transfer);
      return Buffer.from((await small).subarray(start, end));
    }
    try {
      if (!cached)
        return await buffer(remoteBytes(input, { start, end, needsRanges: end > WHOLE_READ_BYTES }, transfer));
    } catch (error) {
      if (!(error instanceof NoRanges)) throw error;
    }
    // The server sends whole files only, so the file is fetched once and not for each read.
    cached ??= downloadInput(input, transfer).then(openCached);
    return (await cached).read(start, length);
  }

  async function* stream(): AsyncIterable<Uint8Array> {
    if (cached) yield* (await cached).stream();
    else if (size > WHOLE_READ_BYTES) yield* checkedBytes(input, transfer);
    else if (size > 0) yield await read(0, size);
  }

  async function close(): Promise<void> {
    closing.abort();
    await (await cached?.catch(() => undefined))?.close();
  }

  return { name, size, read, stream, close };
}
