import type { Refusal } from "@pustaka/crawl";
import { textOfElement } from "../html.js";
import { refusalIn } from "../junk.js";
import { type Fields, isFields, parseObject } from "./protocol.js";

const EMPTY_CODE = "ADALET_EMPTY_EXCEPTION";

function parseXmlEnvelope(body: string): Fields | undefined {
  if (!/^\s*(?:<\?xml[^>]*>\s*)?<AdaletResponseDto/.test(body)) return undefined;
  const field = (wanted: string): string | undefined => textOfElement(body, (name) => name === wanted.toLowerCase());
  return { data: field("data"), metadata: { FMTY: field("FMTY"), FMTE: field("FMTE") } };
}

/** The ministry's applications wrap every answer, errors too, and send it as HTTP 200. Undefined for anything else. */
export function openEnvelope(body: string): { readonly data: unknown } | Refusal | undefined {
  const envelope = body.trimStart().startsWith("{") ? parseObject(body) : parseXmlEnvelope(body);
  if (!envelope) return undefined;
  const { FMTY, FMC, FMTE } = isFields(envelope.metadata) ? envelope.metadata : ({} as Fields);
  if (FMTY !== "ERROR" && envelope.data != null) return { data: envelope.data };
  const message = String(FMTE || FMC || "");
  const cause = FMTY === "ERROR" ? `the error ${JSON.stringify(message.slice(0, 200))}` : "an empty answer";
  const refusal = refusalIn(message, cause);
  // The same code comes with a page that is too large or a request that cannot be parsed, and then says so.
  const mayMeanEmpty = FMC === EMPTY_CODE && (message === EMPTY_CODE || /bulunamad|bulunmam/i.test(message));
  return mayMeanEmpty ? { ...refusal, mayMeanEmpty } : refusal;
}
