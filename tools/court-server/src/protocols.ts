import type { Court, Decision } from "./decisions.js";
import { daysBetween, midnightInIstanbul } from "./istanbul-time.js";
import { CAPTCHA_PAGE, danistayPage, ERROR_PAGE, ministryHtml, wordHtml } from "./pages.js";

/** A string is sent as HTML, anything else as JSON. */
export type Body = string | object;

export interface ListQuery {
  readonly kind: "list";
  readonly source: Court;
  readonly first: string;
  readonly last: string;
  readonly page: number;
  readonly size: number;
  readonly descending: boolean;
  /** Rows of one day are sorted by id. Set to false by a site that shuffles them unless it is asked for that. */
  readonly byId?: boolean;
}

export type Query = ListQuery | { readonly kind: "document"; readonly source?: Court; readonly id: string };

export interface Incoming {
  /** Below the site's prefix. */
  readonly url: URL;
  readonly headers: Readonly<Record<string, unknown>>;
  // biome-ignore lint/suspicious/noExplicitAny: whatever a client sent; a wrong shape is answered with an error.
  readonly json: any;
}

export interface Protocol {
  /** Undefined for an unknown path. Throws, with the site's own words, for a request that the site refuses. */
  parse(request: Incoming): Query | undefined;
  listing(rows: readonly Decision[], total: number, query: ListQuery): Body;
  document(decision: Decision): Body;
  /** A successful answer around some other HTML. */
  wrap(html: string, decision: Decision): Body;
  error(message: string): Body;
  /** What it may send in place of a listing without rows. */
  readonly emptyError?: Body;
  captcha(query: Query): Body;
}

const success = (data: unknown): object => ({ data, metadata: { FMTY: "SUCCESS", FMC: "ADALET_SUCCESS" } });
const failure = (message: string): object => ({
  data: null,
  metadata: { FMTY: "ERROR", FMC: "ADALET_RUNTIME_EXCEPTION", FMTE: `Runtime exception:{0}:${message}` },
});
const shown = (decision: Decision): string => decision.shownDate ?? decision.date;
const dotted = (day: string): string => day.split("-").reverse().join(".");

function matching(value: unknown, pattern: RegExp): string {
  if (typeof value !== "string" || !pattern.test(value)) throw new Error(`Unparseable date: "${value}"`);
  return value;
}

function ministry(source: Court): Protocol {
  const isDanistay = source === "danistay";
  const day = (value: unknown): string =>
    matching(value, /^\d\d\.\d\d\.\d{4}$/)
      .split(".")
      .reverse()
      .join("-");
  const wrap = (html: string): Body => (isDanistay ? danistayPage(html) : success(html));
  return {
    parse({ url, json, headers }) {
      if (source === "yargitay" && !String(headers.cookie).includes("JSESSIONID=")) throw new Error("Hata Oluştu!");
      if (url.pathname === "/getDokuman") {
        if (isDanistay && !url.searchParams.has("arananKelime")) throw new Error("Hata Oluştu!");
        return { kind: "document", source, id: url.searchParams.get("id") ?? "" };
      }
      if (url.pathname !== "/aramadetaylist") return undefined;
      const { baslangicTarihi, bitisTarihi, pageNumber: page, pageSize: size, siralamaDirection } = json.data;
      const range = { first: day(baslangicTarihi), last: day(bitisTarihi) };
      return { kind: "list", source, ...range, page, size, descending: siralamaDirection === "desc" };
    },
    listing: (rows, total) =>
      success({
        data: rows.map((row, index) => ({
          id: row.id,
          [isDanistay ? "daireKurul" : "daire"]: row.court,
          esasNo: row.esasNo,
          kararNo: row.kararNo,
          kararTarihi: dotted(shown(row)),
          ...(source === "emsal" && { durum: "KESİNLEŞTİ" }),
          index: index + 1,
        })),
        draw: 0,
        recordsTotal: total,
        recordsFiltered: total,
      }),
    document: (decision) => wrap(ministryHtml(decision)),
    wrap: (html) => (isDanistay && html === ERROR_PAGE ? html : wrap(html)),
    error: failure,
    captcha: ({ kind }) => (isDanistay && kind === "document" ? CAPTCHA_PAGE : failure("DisplayCaptcha")),
  };
}

const ITEM_TYPES: Readonly<Record<string, Court>> = {
  YARGITAYKARARI: "yargitay",
  DANISTAYKARAR: "danistay",
  YERELHUKUK: "emsal",
  ISTINAFHUKUK: "emsal",
};

const encoded = (content: string, mimeType: string): object =>
  success({ content: Buffer.from(content).toString("base64"), mimeType, version: 1 });

const bedesten: Protocol = {
  parse({ url, json, headers }) {
    if (headers.adaletapplicationname !== "UyapMevzuat") throw new Error("Hata Oluştu!");
    if (url.pathname === "/emsal-karar/getDocumentContent") return { kind: "document", id: json.data.documentId };
    if (url.pathname !== "/emsal-karar/searchDocuments") return undefined;
    const { phrase, itemTypeList, kararTarihiStart, kararTarihiEnd, pageNumber: page, pageSize: size } = json.data;
    if (!phrase) throw new Error("Sadece harf ve rakam içeren aramalar yapılabilir");
    const instant = (value: unknown): number => Date.parse(matching(value, /^\d{4}-\d\d-\d\dT[\d:.]+Z$/));
    const range = daysBetween(instant(kararTarihiStart), instant(kararTarihiEnd));
    const { sortFields = [], sortDirection } = json.data;
    const order = { descending: sortDirection !== "ASC", byId: sortFields[1] === "DOCUMENT_ID" };
    return { kind: "list", source: ITEM_TYPES[itemTypeList[0]]!, ...range, page, size, ...order };
  },
  listing: (rows, total, { page, size }) =>
    success({
      emsalKararList: rows.map((row) => ({
        documentId: row.id,
        birimAdi: row.court,
        esasNo: row.esasNo,
        kararNo: row.kararNo,
        kararTarihi: new Date(midnightInIstanbul(shown(row))).toISOString().replace("Z", "+00:00"),
        kararTarihiStr: dotted(shown(row)),
      })),
      total,
      start: (page - 1) * size,
    }),
  document: (decision) =>
    decision.pdf ? encoded("%PDF-1.4", "application/pdf") : encoded(ministryHtml(decision), "text/html"),
  wrap: (html) => encoded(html, "text/html"),
  error: failure,
  emptyError: { data: null, metadata: { FMTY: "ERROR", FMC: "ADALET_EMPTY_EXCEPTION" } },
  captcha: () => failure("DisplayCaptcha"),
};

function aymRow(row: Decision): object {
  const own =
    row.source === "aym_bb"
      ? { kararTipi: "BireyselBasvuru", basvuruNo: row.esasNo, basvuruAdi: "[ANONİM]", kararVerenBirimLabel: row.court }
      : { kararTipi: "NormDenetimi", esasNo: row.esasNo, kararNo: row.kararNo };
  return { id: row.id, ...own, kararTarihi: shown(row) };
}

const aym: Protocol = {
  parse({ url, json }) {
    if (url.pathname !== "/api/core/public/search") return undefined;
    const source = json.kararTipi === "BireyselBasvuru" ? "aym_bb" : "aym_norm";
    if (json.id) return { kind: "document", source, id: json.id };
    const day = (value: unknown): string => matching(value, /^\d{4}-\d\d-\d\d$/);
    const range = { first: day(json.kararTarihiStart), last: day(json.kararTarihiEnd) };
    return { kind: "list", source, ...range, page: json.page, size: json.size, descending: json.order === "desc" };
  },
  listing: (rows, total, { page, size }) => ({ total, page, data: rows.map(aymRow), page_size: size }),
  document: (decision) => aym.wrap(wordHtml(decision), decision),
  wrap: (icerik, decision) => ({ total: 1, page: 1, data: [{ ...aymRow(decision), icerik }], page_size: 1 }),
  error: (message) => ({ error: message }),
  captcha: () => CAPTCHA_PAGE,
};

/** By the first part of the path. */
export const PROTOCOLS = {
  yargitay: ministry("yargitay"),
  danistay: ministry("danistay"),
  emsal: ministry("emsal"),
  bedesten,
  aym,
} as const;

export type SiteName = keyof typeof PROTOCOLS;
