import type { Column, ColumnValue, Document } from "@pustaka/core";
import { citationsOf } from "./citations/citations.js";
import type { DecisionDate } from "./dates.js";

/** The sources of the published dataset, as its `source` column names them. */
export const COURT_SOURCES = ["yargitay", "danistay", "emsal", "aym_norm", "aym_bb"] as const;
export type CourtSourceName = (typeof COURT_SOURCES)[number];

/** The columns of `hamzabagirsakci/turkish-court-decisions`. */
export const DECISION_SCHEMA: readonly Column[] = [
  { name: "id", type: "string", mask: false },
  { name: "source", type: "string" },
  { name: "document_id", type: "string", mask: false },
  { name: "court", type: "string", mask: false },
  { name: "esas_no", type: "string", mask: false },
  { name: "karar_no", type: "string", mask: false },
  { name: "karar_tarihi", type: "string", mask: false },
  { name: "year", type: "int16" },
  { name: "month", type: "int8" },
  { name: "text", type: "string" },
  { name: "text_len", type: "int32" },
  { name: "masked_count", type: "int16" },
  { name: "raw_sha256", type: "string", mask: false },
  { name: "mevzuat_atif", type: "string[]", mask: false },
];

export interface Decision extends DecisionDate {
  readonly id: string;
  readonly origin: "downloaded" | "imported";
  readonly court: string | null;
  readonly esasNo: string | null;
  readonly kararNo: string | null;
  readonly text: string;
  readonly rawSha256: string | null;
  readonly citations?: readonly string[] | undefined;
  readonly maskedCount?: number | undefined;
}

/** A chamber's name or a case number, with single spaces. Null if there is none. */
export function labelOf(value: unknown): string | null {
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "bigint") return null;
  return String(value).replace(/\s+/g, " ").trim() || null;
}

export function documentOf(decision: Decision): Document<string> {
  const { id, date, origin } = decision;
  return {
    id,
    text: decision.text,
    maskedCount: decision.maskedCount,
    tallies: decision.invalid ? [origin, "invalid_date"] : [origin],
    columns: {
      document_id: id,
      court: decision.court,
      esas_no: decision.esasNo,
      karar_no: decision.kararNo,
      karar_tarihi: date,
      year: date === null ? null : Number(date.slice(0, 4)),
      month: date === null ? null : Number(date.slice(5, 7)),
      raw_sha256: decision.rawSha256,
      mevzuat_atif: decision.citations,
    },
  };
}

export function countCodePoints(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

export function deriveColumns({ text, columns }: Document<string>): Record<string, ColumnValue | undefined> {
  return { text_len: countCodePoints(text), mevzuat_atif: columns?.mevzuat_atif ? undefined : citationsOf(text) };
}
