import { type FileHandle, open } from "node:fs/promises";
import { PustakaError } from "@pustaka/core";
import { writeAtomically } from "@pustaka/io";
import { requireVersion } from "./versions.js";

// The container of the work folder's binary files: a 32-bit length, a JSON header, then runs of bytes that can be read
// one without the others.
const SECTIONS_VERSION = 1;

/** Each section is given as the pieces that make it up. Returns the file's size. */
export async function writeSections(
  path: string,
  meta: unknown,
  sections: readonly (readonly Uint8Array[])[],
): Promise<number> {
  const lengths = sections.map((pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0));
  const header = Buffer.from(`0000${JSON.stringify({ version: SECTIONS_VERSION, lengths, meta })}`);
  header.writeUInt32LE(header.length - 4);
  await writeAtomically(path, [header, ...sections.flat()]);
  return lengths.reduce((sum, length) => sum + length, header.length);
}

export type Allocate = (length: number) => Buffer;

/** The bytes start a buffer of their own, so any typed array can be laid over them. */
export async function readRange(
  handle: FileHandle,
  path: string,
  offset: number,
  length: number,
  allocate: Allocate = Buffer.allocUnsafeSlow,
): Promise<Buffer> {
  const bytes = allocate(length);
  for (let filled = 0; filled < length; ) {
    const { bytesRead } = await handle.read(bytes, filled, length - filled, offset + filled);
    if (bytesRead === 0) {
      throw new PustakaError(`${path} is cut short.`, { hint: "Delete it and run the command again." });
    }
    filled += bytesRead;
  }
  return bytes;
}

export interface SectionTable<Meta> {
  readonly meta: Meta;
  /** Where each section starts in the file, and then where the last one ends. */
  readonly bounds: Float64Array;
}

export async function readSectionTable<Meta>(path: string): Promise<SectionTable<Meta>> {
  const handle = await open(path);
  try {
    const headerBytes = (await readRange(handle, path, 0, 4)).readUInt32LE();
    const header = JSON.parse((await readRange(handle, path, 4, headerBytes)).toString());
    const { version, lengths, meta } = header as { version: number; lengths: number[]; meta: Meta };
    requireVersion(version, SECTIONS_VERSION, path);
    const bounds = new Float64Array(lengths.length + 1).fill(4 + headerBytes);
    for (const [section, length] of lengths.entries()) bounds[section + 1] = bounds[section]! + length;
    return { meta, bounds };
  } finally {
    await handle.close();
  }
}

/** Neighbouring sections, in one read. The first starts a buffer of its own. */
export async function readSections(
  path: string,
  { bounds }: SectionTable<unknown>,
  first: number,
  count = 1,
  allocate?: Allocate,
): Promise<Buffer[]> {
  const start = bounds[first]!;
  const handle = await open(path);
  try {
    const bytes = await readRange(handle, path, start, bounds[first + count]! - start, allocate);
    return Array.from({ length: count }, (_, at) =>
      bytes.subarray(bounds[first + at]! - start, bounds[first + at + 1]! - start),
    );
  } finally {
    await handle.close();
  }
}
