import { closeSync, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { PustakaError } from "@pustaka/core";
import { claimDisk } from "@pustaka/io";

const MOST_OPEN_FILES = 64;

/**
 * Small reads at known places in many files. They are synchronous because a build makes millions of them, nearly all
 * served from the page cache, and a trip through the thread pool costs many times the read itself.
 */
export class FileReader {
  readonly #open = new Map<string, number>();

  read<View extends NodeJS.ArrayBufferView>(path: string, position: number, target: View): View {
    const descriptor = this.#descriptorOf(path);
    for (let done = 0; done < target.byteLength; ) {
      const count = readSync(descriptor, target, done, target.byteLength - done, position + done);
      if (count === 0) throw damagedWorkFile(path, "ends too early");
      done += count;
    }
    return target;
  }

  close(): void {
    for (const descriptor of this.#open.values()) closeSync(descriptor);
    this.#open.clear();
  }

  #descriptorOf(path: string): number {
    let descriptor = this.#open.get(path);
    if (descriptor === undefined) {
      if (this.#open.size === MOST_OPEN_FILES) this.close();
      descriptor = openSync(path, "r");
      this.#open.set(path, descriptor);
    }
    return descriptor;
  }
}

export async function withFileReader<Result>(use: (files: FileReader) => Promise<Result> | Result): Promise<Result> {
  const files = new FileReader();
  try {
    return await use(files);
  } finally {
    files.close();
  }
}

/** Goes on after a short write, so that a full disk is an error and not a short file. */
export function writeAt(path: string, descriptor: number, position: number, source: NodeJS.ArrayBufferView): void {
  const settle = claimDisk(path, Math.max(0, position + source.byteLength - fstatSync(descriptor).size));
  for (let done = 0; done < source.byteLength; ) {
    done += writeSync(descriptor, source, done, source.byteLength - done, position + done);
  }
  settle();
}

export function damagedWorkFile(path: string, cause: string): PustakaError {
  return new PustakaError(`${path} ${cause}.`, { hint: "Delete the file and run the build again." });
}

export function newerFormat(what: string, version: number, known: number): PustakaError {
  return new PustakaError(`${what} has format version ${version}, and this Pustaka reads version ${known}.`, {
    hint: "Update Pustaka.",
  });
}

/** Work files start with two words: a tag that names their kind, and this version. */
export const WORK_FILE_VERSION = 1;

export function checkWorkFile(path: string, header: Uint32Array, tag: number): void {
  if (header[0] !== tag) throw damagedWorkFile(path, "is damaged");
  if (header[1] !== WORK_FILE_VERSION) throw newerFormat(path, header[1]!, WORK_FILE_VERSION);
}

/** Four letters as one word. */
export function tagOf(letters: string): number {
  return Buffer.from(letters, "latin1").readUInt32LE();
}
