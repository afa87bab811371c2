import { failed, isRefusal, type Listing, type Refusal } from "@pustaka/crawl";
import { readDate } from "../dates.js";
import { htmlToText, type SourceBreaks, textOfElement } from "../html.js";
import { isJunk, refusalIn } from "../junk.js";

/** A row of a listing, in the terms that all the sites share. Values are as the site gave them. */
export interface DecisionRow {
  readonly id: unknown;
  readonly court: unknown;
  readonly esasNo: unknown;
  readonly kararNo: unknown;
  readonly date: unknown;
}

export type Fields = Readonly<Record<string, unknown>>;

export type Content = { readonly html: string } | { readonly mimeType: string };

/** How a site's answers are read, during a crawl and again from the store. */
export interface Protocol {
  readonly name: string;
  readonly sourceBreaks: SourceBreaks;
  readRow(row: Fields): DecisionRow;
  readDocument(body: string, id: string): Content | Refusal;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseObject(body: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(body);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The fixed wording of the common web application firewalls' pages: F5, Cloudflare, Imperva, Akamai, Fortinet and others. */
const FIREWALL_PHRASE = new RegExp(
  [
    "Request Rejected|requested URL was rejected|support ID is",
    "Attention Required!|Just a moment\\.\\.\\.|you have been blocked|Cloudflare Ray ID",
    "Incapsula incident|_Incapsula_Resource",
    "<title>Access Denied|Web Page Blocked|URL you requested has been blocked|web application firewall",
    "güvenlik duvar|[İi]steğiniz (?:reddedil|engellen)",
  ].join("|"),
  "i",
);

/** For an answer that is a web page, or nothing, where data was asked for. */
export function refusalOfPage(body: string): Refusal {
  if (body.trim() === "") return failed("an empty answer");
  const flag = textOfElement(body, (_, { id }) => id === "isDisplayCaptcha")?.trim();
  const text = htmlToText(body, "space");
  // The markup counts too, since some of these pages have their words only in the title or in a script.
  if (flag === undefined && !isJunk(text) && FIREWALL_PHRASE.test(body)) {
    return { refused: "firewall", cause: "its firewall refused this client" };
  }
  return refusalIn(flag === "true" ? "DisplayCaptcha" : text, isJunk(text) ? "an error page" : "an unknown answer");
}

/** A row without a usable id is left out, and so shows as a shortfall. */
export function toListing(protocol: Protocol, rows: unknown, total: unknown): Listing | Refusal {
  if (!Array.isArray(rows) || !Number.isSafeInteger(total)) return failed("a listing without rows or a total");
  const listed = rows.filter(isFields).map((raw) => {
    const { id, date } = protocol.readRow(raw);
    return { id: String(id ?? ""), date: readDate(date).date, raw };
  });
  return { total: total as number, rows: listed.filter(({ id }) => /^[\w-]+$/.test(id)) };
}

/** Undefined if the answer is worth storing. */
export function checkDocument(protocol: Protocol, body: string, id: string): Refusal | undefined {
  const content = protocol.readDocument(body, id);
  if (isRefusal(content)) return content;
  if (!("html" in content)) return undefined;
  const text = htmlToText(content.html, protocol.sourceBreaks);
  if (text === "") return failed("an empty document");
  return isJunk(text) ? failed("an error page in place of the document") : undefined;
}
