import { createHash } from "node:crypto";
import { type Document, PustakaError, type Rejection, reject } from "@pustaka/core";
import { addDays, isRefusal, type StoredPage } from "@pustaka/crawl";
import { readDate } from "./dates.js";
import { documentOf, labelOf } from "./decision.js";
import { ministryHeading } from "./heading.js";
import { htmlToText } from "./html.js";
import { isJunk } from "./junk.js";
import type { Fields, Protocol } from "./protocols/protocol.js";

/** The decision in a raw answer. All cleaning starts from the store, so better rules need no new crawl. */
export function readStoredPage(page: StoredPage, protocols: readonly Protocol[]): Document<string> | Rejection {
  const protocol = protocols.find(({ name }) => name === page.protocol);
  if (!protocol) {
    throw new PustakaError(
      `The page store holds answers of the protocol "${page.protocol}", which is not this source's.`,
      {
        hint: "The store goes by the source's name. Give this source another name, or use its earlier adapter.",
      },
    );
  }
  const identity = { id: page.id, tallies: ["downloaded"] };
  const content = protocol.readDocument(page.body, page.id);
  if (isRefusal(content)) return reject("junk_page", content.cause, identity);
  if (!("html" in content)) return reject("upstream", "the site has it only as a PDF or the like", identity);
  const text = htmlToText(content.html, protocol.sourceBreaks);
  if (isJunk(text)) return reject("junk_page", "a captcha or error page", identity);

  const row = protocol.readRow(page.row as Fields);
  // Bedesten leaves the chamber and the numbers out of some rows.
  const heading = ministryHeading(text);
  return documentOf({
    id: page.id,
    origin: "downloaded",
    // The published dataset names a closed chamber as it was named while open.
    court: labelOf(labelOf(row.court)?.replace("(Kapatılan)", "")) ?? labelOf(heading.court),
    esasNo: labelOf(row.esasNo) ?? labelOf(heading.esasNo),
    kararNo: labelOf(row.kararNo) ?? labelOf(heading.kararNo),
    // Türkiye is ahead of UTC.
    ...readDate(row.date, addDays(page.fetchedAt.slice(0, 10), 1)),
    text,
    rawSha256: createHash("sha256").update(content.html).digest("hex"),
  });
}
