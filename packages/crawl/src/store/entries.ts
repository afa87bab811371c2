import { PustakaError } from "@pustaka/core";

export const STORE_VERSION = 1;

interface Fetched {
  readonly id: string;
  /** YYYY-MM-DD, as listed. */
  readonly date: string | null;
  readonly protocol: string;
  /** An ISO time. */
  readonly fetchedAt: string;
  /** The row of the listing and the body of the answer, as they came. */
  readonly row: unknown;
  readonly body: string;
}

export interface StoredPage extends Fetched {
  readonly kind: "page";
}

/** The last bad answer for an id. A build does not read it, and a later crawl asks again. */
export interface GivenUp extends Fetched {
  readonly kind: "given_up";
  readonly cause: string;
}

/** Written once the window is listed, and again once each of its ids is held or given up. The last one counts. */
export interface WindowNote {
  readonly kind: "window";
  /** YYYY-MM, or `earlier` and `later` for the dates that no court can have meant. */
  readonly name: string;
  readonly declared: number;
  readonly listed: number;
  readonly givenUp: number;
  readonly closed: boolean;
  /** Absent in version 1. */
  readonly listerVersion?: number;
}

/** Version 1 missed rows: it took pages to be as long as it had asked, and Bedesten's days to begin at midnight UTC. */
export const LISTER_VERSION = 2;

export function isOutdated(note: WindowNote | undefined): boolean {
  return note !== undefined && (note.listerVersion ?? 1) < LISTER_VERSION;
}

/** A run reached its end, so the next one lists every window afresh. */
export interface EndNote {
  readonly kind: "end";
}

export type Note = WindowNote | EndNote;
export type Entry = StoredPage | GivenUp | Note;

export function damaged(path: string, cause?: unknown): PustakaError {
  return new PustakaError(`${path} is damaged, or is not part of a Pustaka page store.`, {
    cause,
    hint: "Restore it from a backup, or move it away and crawl again: the pages that it held are then fetched anew.",
  });
}

export function requireStoreVersion(version: unknown, path: string): void {
  if (version === STORE_VERSION) return;
  if (typeof version !== "number" || version < STORE_VERSION) throw damaged(path);
  throw new PustakaError(`${path} has store version ${version}; this Pustaka reads up to ${STORE_VERSION}.`, {
    hint: "Upgrade Pustaka.",
  });
}
