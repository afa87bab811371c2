import { access, constants, mkdir, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { codeOf, PustakaError, UsageError } from "@pustaka/core";

const CAUSES: Readonly<Record<string, string>> = {
  EROFS: "it is on a read-only file system",
  EACCES: "permission is denied",
  EPERM: "the system does not permit it",
};

/** Whether the error says that a place may not be written. It goes by code, so it knows the errors of this file too. */
export function isUnwritable(error: unknown): boolean {
  return Object.hasOwn(CAUSES, codeOf(error) ?? "");
}

/** Node's recursive `mkdir` reports a read-only file system as a missing file, so this makes one folder at a time. */
async function makeFolder(path: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) return;
  if (dirname(path) !== path) await makeFolder(dirname(path));
  await mkdir(path).catch(async (error: unknown) => {
    // Another process may have made it meanwhile.
    if (!(await stat(path).catch(() => undefined))?.isDirectory()) throw error;
  });
}

/** Makes a folder if it is not there, and throws with the real cause if no file can be written in it. */
export async function makeWritableFolder(path: string, hint = "Choose a place where you may write."): Promise<void> {
  try {
    await makeFolder(resolve(path));
    await access(path, constants.W_OK | constants.X_OK);
  } catch (cause) {
    const code = codeOf(cause) ?? "";
    if (code === "EEXIST") throw new UsageError(`${path} cannot be a folder: a file is in its way.`, { hint });
    // The folder above it is there, so ENOENT comes from a file system such as /proc.
    const reason = code === "ENOENT" ? "its file system takes no new folders" : CAUSES[code];
    if (reason === undefined) throw cause;
    throw new PustakaError(`${path} cannot be written: ${reason} (${code}).`, { hint, code, cause });
  }
}
