import { existsSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { codeOf } from "@pustaka/core";
import { writeAtomically } from "@pustaka/io";
import { readIfPresent } from "./json-file.js";

// A marker says that a piece of work is done. Its first line is the result as JSON, and its second the checksums of the
// files that the work left in the same folder. Work files are not synced to the disk, which would slow every build, so
// a power cut can empty them, and clusters purge them. The checksums let the next run find that out.

const READ_BYTES = 1 << 18;

/** The size and CRC-32, or undefined if there is no such file. */
async function checksumOf(path: string): Promise<string | undefined> {
  const handle = await open(path).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") throw error;
  });
  if (!handle) return undefined;
  try {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (let size = 0, crc = 0; ; ) {
      const { bytesRead } = await handle.read(buffer, 0, READ_BYTES, size);
      if (bytesRead === 0) return `${size}:${crc}`;
      crc = crc32(buffer.subarray(0, bytesRead), crc);
      size += bytesRead;
    }
  } finally {
    await handle.close();
  }
}

async function readLine<Content>(path: string, line: number): Promise<Content | undefined> {
  // A large stage asks for many markers that are not there, and a failed read costs far more than this.
  if (!existsSync(path)) return undefined;
  const text = (await readIfPresent(path))?.toString().split("\n")[line];
  try {
    return JSON.parse(text ?? "") as Content;
  } catch {
    return undefined;
  }
}

export async function writeMarker(path: string, result: unknown, products: readonly string[] = []): Promise<void> {
  const checksums: Record<string, string | undefined> = {};
  for (const product of products) checksums[basename(product)] = await checksumOf(product);
  await writeAtomically(path, `${JSON.stringify(result)}\n${JSON.stringify(checksums)}`);
}

/** The result in a marker, or in any other file of one line of JSON. A damaged file counts as absent. */
export function readMarker<Content>(path: string): Promise<Content | undefined> {
  return readLine(path, 0);
}

/** The paths of the files that are still as they were when the marker was written. */
export async function intactProducts(marker: string): Promise<Set<string>> {
  const intact = new Set<string>();
  for (const [name, checksum] of Object.entries((await readLine<object>(marker, 1)) ?? {})) {
    const path = join(dirname(marker), name);
    if ((await checksumOf(path)) === checksum) intact.add(path);
  }
  return intact;
}

/** Removes the marker of work whose files are gone or damaged, so that the work is done again. */
export async function unmarkIfLost(marker: string, products: readonly string[]): Promise<void> {
  const intact = await intactProducts(marker);
  if (!products.every((path) => intact.has(join(path)))) await rm(marker, { force: true });
}
