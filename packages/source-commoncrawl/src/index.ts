import { CRAWL_TIME, defineSource, reject, UsageError } from "@pustaka/core";
import { documentsOf } from "@pustaka/io";
import * as z from "zod";
import { DESCRIPTION } from "./card-text.js";
import { rulesOut } from "./language-header.js";
import { wetFormat } from "./wet-format.js";
import { listWetFiles } from "./wet-paths.js";

const options = z.strictObject({
  crawl: z
    .string()
    .regex(/^CC-MAIN-\d{4}-\d\d$/, "A crawl is named like CC-MAIN-2024-22.")
    .optional()
    .describe("Such as CC-MAIN-2024-22. It is needed unless the source has an input."),
  baseUrl: z
    .url({ protocol: /^https?$/ })
    .default("https://data.commoncrawl.org")
    .describe("The server, or a mirror of it."),
  skipFiles: z.int().min(0).default(0).describe("WET files to pass over at the start of the crawl's list."),
  maxFiles: z.int().min(1).optional().describe("How many WET files to read. By default, all."),
  headerLanguages: z
    .union([z.array(z.string().regex(/^[a-z]{2,3}$/)).min(1), z.literal(false)])
    .optional()
    .describe(
      "A page whose header names none of these is skipped. By default, the recipe's languages; false skips none.",
    ),
});

const source = defineSource({
  name: "commoncrawl",
  options,
  facts: ({ crawl }) => ({
    title: crawl ? `Common Crawl ${crawl}` : "Common Crawl",
    homepage: "https://commoncrawl.org",
    description: DESCRIPTION,
    license: "other",
    licenseNote: "Common Crawl's terms of use. The pages remain their authors'.",
    commercialUse: "unknown",
  }),
  async locate({ crawl, baseUrl, skipFiles, maxFiles = Infinity }, _context, hooks) {
    if (crawl === undefined) {
      throw new UsageError("The commoncrawl source names no crawl.", {
        hint: "Set its option `crawl`, such as CC-MAIN-2024-22, or give WET files as its `input`.",
      });
    }
    const urls = await listWetFiles(baseUrl, crawl, hooks);
    if (skipFiles >= urls.length)
      throw new UsageError(`skipFiles is ${skipFiles}, but ${crawl} has ${urls.length} WET files.`);
    return [{ urls: urls.slice(skipFiles, skipFiles + maxFiles) }];
  },
  format: wetFormat,
  // Apart from English, no language is much more than a twentieth of a crawl.
  expectedYield: 0.05,
  columns: [{ name: "timestamp", type: "string", description: CRAWL_TIME, mask: false }],
  toDocument(record, { headerLanguages }, { languages }) {
    const header = (name: string): string | undefined => record.get(name) as string | undefined;
    const identity = {
      id: header("warc-record-id")?.replace(/^<urn:uuid:(.*)>$/, "$1"),
      url: header("warc-target-uri"),
    };
    const found = header("warc-identified-content-language");
    if (found && headerLanguages !== false && rulesOut(found, headerLanguages ?? languages)) {
      return reject("language", "Common Crawl identified another language", identity);
    }
    return { ...identity, text: record.text("text")!, columns: { timestamp: header("warc-date") } };
  },
});

export default source;
export const documents = documentsOf(source);
