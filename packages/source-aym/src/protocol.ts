import { checkDocument, isFields, type Protocol, parseObject, refusalOfPage, toListing } from "@pustaka/court-tr";
import { failed, type Listing, type Refusal, type Site } from "@pustaka/crawl";

export const COURT_NAME = "Anayasa Mahkemesi";
const SEARCH = "/api/core/public/search";

export const AYM: Protocol = {
  name: "aym",
  sourceBreaks: "space",
  readRow: (row) => ({
    id: row.id,
    // Only individual applications name a section; norm review is done by the whole court.
    court: row.kararVerenBirimLabel ?? COURT_NAME,
    esasNo: row.esasNo ?? row.basvuruNo,
    kararNo: row.kararNo,
    date: row.kararTarihi,
  }),
  readDocument(body, id) {
    const answer = parseObject(body);
    if (!answer) return refusalOfPage(body);
    // It is a search, which would answer with some other decision if it ignored the id.
    const row = Array.isArray(answer.data) && answer.data.filter(isFields).find((each) => each.id === id);
    return row && typeof row.icerik === "string" ? { html: row.icerik } : failed("an answer without the decision");
  },
};

export function readAymListing(body: string, kararTipi: string): Listing | Refusal {
  const answer = parseObject(body);
  if (!answer) return refusalOfPage(body);
  // Both kinds are behind one API, and must never be mixed.
  const isOtherKind = (row: unknown): boolean => isFields(row) && (row.kararTipi ?? kararTipi) !== kararTipi;
  if (Array.isArray(answer.data) && answer.data.some(isOtherKind)) return failed("rows of another kind of decision");
  return toListing(AYM, answer.data, answer.total);
}

export interface AymSiteOptions {
  readonly endpoint: string;
  readonly backend: string | undefined;
  readonly kararTipi: string;
  readonly firstMonth: string;
}

export function aymSite({ kararTipi, ...site }: AymSiteOptions): Site {
  const orders = [{}, { sort: "yayinTarihi", order: "desc" }];
  return {
    ...site,
    protocol: AYM.name,
    headers: { Accept: "application/json" },
    pageSize: 100,
    // Page 50 is the deepest that is known to answer.
    maxRows: 5000,
    orders: orders.length,
    listRequest: ({ first, last }, page, order, size) => ({
      path: SEARCH,
      body: { kararTipi, kararTarihiStart: first, kararTarihiEnd: last, ...orders[order], page, size },
    }),
    readListing: (body) => readAymListing(body, kararTipi),
    documentRequest: (id) => ({ path: SEARCH, body: { kararTipi, id, page: 1, size: 1 } }),
    checkDocument: (body, id) => checkDocument(AYM, body, id),
  };
}
