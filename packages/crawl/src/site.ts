import type { DayRange } from "./calendar.js";

export interface SiteRequest {
  /** From the endpoint, with the query. */
  readonly path: string;
  /** Sent as JSON by POST. Without it the request is a GET. */
  readonly body?: unknown;
}

/** An answer that is not what was asked for, whatever its status. */
export interface Refusal {
  /** `captcha` and `throttled` are about the client, `failed` is about this one request, and `firewall` may be either. */
  readonly refused: "captcha" | "throttled" | "firewall" | "failed";
  readonly cause: string;
  /** Set for an error that the site also sends for a range without rows. */
  readonly mayMeanEmpty?: boolean;
}

export function failed(cause: string): Refusal {
  return { refused: "failed", cause };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refused" in value;
}

export function isFirewall(value: unknown): value is Refusal & { readonly refused: "firewall" } {
  return isRefusal(value) && value.refused === "firewall";
}

export interface ListedRow {
  readonly id: string;
  /** YYYY-MM-DD; null if it is missing or impossible. */
  readonly date: string | null;
  /** As the site sent it. It is stored with the page. */
  readonly raw: unknown;
}

export interface Listing {
  /** How many rows the site says the range holds. */
  readonly total: number;
  readonly rows: readonly ListedRow[];
}

/** How to talk to one site. It builds requests and reads answers; the crawler does the rest. */
export interface Site {
  /** Stored with each page, so that a build knows how to read it. */
  readonly protocol: string;
  readonly endpoint: string;
  /** Sites with one value share one pace. By default it is the endpoint's host. */
  readonly backend?: string | undefined;
  readonly headers: Readonly<Record<string, string>>;
  /** Requested first, for its session cookie. */
  readonly opening?: SiteRequest | undefined;
  /** The most rows to ask for. A site may give fewer. */
  readonly pageSize: number;
  /** Paging is not trusted past this many rows. */
  readonly maxRows: number;
  /** How many sort orders `listRequest` knows. */
  readonly orders: number;
  /** Where a crawl starts when nothing is known, as YYYY-MM. */
  readonly firstMonth: string;
  listRequest(range: DayRange, page: number, order: number, pageSize: number): SiteRequest;
  readListing(body: string): Listing | Refusal;
  documentRequest(id: string): SiteRequest;
  /** Undefined if the answer holds the document. */
  checkDocument(body: string, id: string): Refusal | undefined;
}
