import { failed, isRefusal, type Listing, type Refusal, type Site } from "@pustaka/crawl";
import { textOfElement } from "../html.js";
import { openEnvelope } from "./envelope.js";
import { checkDocument, isFields, type Protocol, refusalOfPage, toListing } from "./protocol.js";

/** Yargıtay, Danıştay and UYAP Emsal run one application of the Ministry of Justice. */
export const MINISTRY: Protocol = {
  name: "ministry",
  sourceBreaks: "break",
  readRow: (row) => ({
    id: row.id,
    court: row.daire ?? row.daireKurul,
    esasNo: row.esasNo,
    kararNo: row.kararNo,
    date: row.kararTarihi,
  }),
  readDocument(body) {
    const envelope = openEnvelope(body);
    if (isRefusal(envelope)) return envelope;
    if (envelope) return typeof envelope.data === "string" ? { html: envelope.data } : failed("an unknown answer");
    // Danıştay sends a web page, which holds the decision as escaped HTML.
    const html = textOfElement(body, (_, { id }) => id === "hiddencontent");
    return html?.trim() ? { html } : refusalOfPage(body);
  },
};

export function readMinistryListing(body: string): Listing | Refusal {
  const envelope = openEnvelope(body) ?? refusalOfPage(body);
  if (isRefusal(envelope)) return envelope;
  const data = isFields(envelope.data) ? envelope.data : {};
  return toListing(MINISTRY, data.data, data.recordsTotal);
}

/** By decision number first: thousands share a date, and the order among equals is not stable. */
const ORDERS = ["asc", "desc"].flatMap((siralamaDirection) =>
  ["2", "1", "3"].map((siralama) => ({ siralama, siralamaDirection })),
);

const dotted = (day: string): string => day.split("-").reverse().join(".");

export interface MinistrySiteOptions {
  readonly endpoint: string;
  readonly firstMonth: string;
  /** Added to the query for a document. */
  readonly documentQuery?: string | undefined;
}

export function ministrySite({ endpoint, firstMonth, documentQuery = "" }: MinistrySiteOptions): Site {
  return {
    protocol: MINISTRY.name,
    endpoint,
    firstMonth,
    headers: {
      Accept: "application/json, text/plain, */*",
      "X-Requested-With": "XMLHttpRequest",
      Referer: `${new URL(endpoint).origin}/`,
    },
    opening: { path: "/" },
    pageSize: 100,
    // The search engine behind it most likely stops at 10,000.
    maxRows: 9000,
    orders: ORDERS.length,
    listRequest: ({ first, last }, pageNumber, order, pageSize) => ({
      path: "/aramadetaylist",
      body: {
        data: { baslangicTarihi: dotted(first), bitisTarihi: dotted(last), ...ORDERS[order], pageSize, pageNumber },
      },
    }),
    readListing: readMinistryListing,
    documentRequest: (id) => ({ path: `/getDokuman?id=${id}${documentQuery}` }),
    checkDocument: (body, id) => checkDocument(MINISTRY, body, id),
  };
}
