import type { CrawlTotals, DropCounts } from "@pustaka/core";

export const LEDGER_VERSION = 1;
export const LEDGER_PATH = "_progress/ledger.json";

/** `partial`: a publish in waves has not reached the source's end. `awaiting_access`: optional, and refused. */
export type SourceStatus = "complete" | "partial" | "awaiting_access";

export interface SourceLedger {
  status: SourceStatus;
  read: number;
  kept: number;
  /** Code points of the kept rows, as the shards hold them. */
  characters: number;
  /** Where each language has its own shards: `kept` and `characters` for each that has any rows. */
  languages?: Record<string, number> | undefined;
  charactersByLanguage?: Record<string, number> | undefined;
  /** Masks in the kept rows. */
  masked: number;
  tokens?: number;
  dropped: DropCounts;
  /** Of a keyed source's duplicates: those that a later row with the same id replaced. */
  superseded?: number | undefined;
  /** Lines that line cleaning took out of the rows read. */
  linesRemoved?: number;
  /** Rows read whose text was repaired. */
  repaired?: number;
  /** Those rows by what was repaired: `mojibake`, `entities` or `invisible`. A row may count under several. */
  repairs?: Record<string, number>;
  /** Rows read, by the labels that the adapter gave them, such as `imported` and `downloaded`. */
  tallies?: Record<string, number>;
  crawl?: CrawlTotals;
}

export interface Ledger {
  version: typeof LEDGER_VERSION;
  sources: Record<string, SourceLedger>;
}
