import { failed, isRefusal, type Listing, type Refusal, type Site } from "@pustaka/crawl";
import { openEnvelope } from "./envelope.js";
import { checkDocument, type Fields, isFields, type Protocol, refusalOfPage, toListing } from "./protocol.js";

export const BEDESTEN_ENDPOINT = "https://bedesten.adalet.gov.tr";
const APPLICATION = "UyapMevzuat";

const DAY_MS = 86_400_000;
/**
 * A date is stored as midnight in Istanbul, written in UTC: 21:00 of the day before, or 22:00 in the winters up to 2016.
 * Türkiye has never been more than four hours ahead, so a day that starts at 20:00 holds its midnight in every year.
 */
const DAY_STARTS_EARLY_MS = 4 * 3_600_000;

function readData(body: string): { readonly data: Fields } | Refusal {
  const envelope = openEnvelope(body) ?? refusalOfPage(body);
  return isRefusal(envelope) ? envelope : { data: isFields(envelope.data) ? envelope.data : {} };
}

const numberOf = (year: unknown, serial: unknown): string | null => (year && serial ? `${year}/${serial}` : null);

function dayInIstanbul(instant: unknown): unknown {
  const time = typeof instant === "string" ? Date.parse(instant) : Number.NaN;
  return Number.isNaN(time) ? instant : new Date(time + DAY_STARTS_EARLY_MS).toISOString().slice(0, 10);
}

/** The ministry's API over the decisions of all its sites. */
export const BEDESTEN: Protocol = {
  name: "bedesten",
  sourceBreaks: "break",
  readRow: (row) => ({
    id: row.documentId,
    court: row.birimAdi,
    esasNo: row.esasNo ?? numberOf(row.esasNoYil, row.esasNoSira),
    kararNo: row.kararNo ?? numberOf(row.kararNoYil, row.kararNoSira),
    date: row.kararTarihiStr ?? dayInIstanbul(row.kararTarihi),
  }),
  readDocument(body) {
    const answer = readData(body);
    if (isRefusal(answer)) return answer;
    const { content, mimeType } = answer.data;
    if (typeof content !== "string" || content === "") return failed("an empty document");
    if (typeof mimeType === "string" && !mimeType.includes("html")) return { mimeType };
    return { html: Buffer.from(content, "base64").toString() };
  },
};

export function readBedestenListing(body: string): Listing | Refusal {
  const answer = readData(body);
  if (isRefusal(answer)) return answer;
  const { emsalKararList, total } = answer.data;
  return toListing(BEDESTEN, total === 0 ? (emsalKararList ?? []) : emsalKararList, total);
}

export interface BedestenSiteOptions {
  readonly endpoint: string;
  readonly firstMonth: string;
  readonly itemTypes: readonly string[];
}

export function bedestenSite({ endpoint, firstMonth, itemTypes }: BedestenSiteOptions): Site {
  return {
    protocol: BEDESTEN.name,
    endpoint,
    firstMonth,
    headers: { Accept: "application/json", AdaletApplicationName: APPLICATION },
    pageSize: 100,
    maxRows: 9000,
    orders: 2,
    listRequest: ({ first, last }, pageNumber, order, pageSize) => ({
      path: "/emsal-karar/searchDocuments",
      body: {
        data: {
          pageSize,
          pageNumber,
          itemTypeList: itemTypes,
          // An empty phrase is refused, and every decision has this word.
          phrase: "karar",
          kararTarihiStart: new Date(Date.parse(first) - DAY_STARTS_EARLY_MS).toISOString(),
          kararTarihiEnd: new Date(Date.parse(last) + DAY_MS - DAY_STARTS_EARLY_MS - 1).toISOString(),
          // Rows of one day have no stable order without the second key, and a direction in small letters is ignored.
          sortFields: ["KARAR_TARIHI", "DOCUMENT_ID"],
          sortDirection: order === 0 ? "DESC" : "ASC",
        },
        applicationName: APPLICATION,
        paging: true,
      },
    }),
    readListing: readBedestenListing,
    documentRequest: (documentId) => ({
      path: "/emsal-karar/getDocumentContent",
      body: { data: { documentId }, applicationName: APPLICATION },
    }),
    checkDocument: (body, id) => checkDocument(BEDESTEN, body, id),
  };
}
