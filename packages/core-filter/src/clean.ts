import { type Document, UsageError } from "@pustaka/core";
import * as z from "zod";
import type { Verdict } from "./classic-rules.js";
import { createCleaner } from "./cleaner.js";
import { createUrlMasker, createValueMasker, type Masker } from "./mask/index.js";
import { type FilterOverrides, filterOverridesSchema, type Preset, resolveFilters } from "./settings.js";

export interface CleanOptions<Input extends Document = Document> {
  readonly language: string;
  /** `refined` if absent. */
  readonly preset?: Preset | undefined;
  readonly filters?: FilterOverrides | undefined;
  /** Masks the text, the URL and the strings among the columns. On if absent. */
  readonly mask?: boolean | undefined;
  /** Told of each document that is left out, as it came in. */
  readonly onDrop?: ((document: Input, verdict: Verdict) => void) | undefined;
}

export type CleanDocument<Input extends Document = Document> = Omit<Input, "text" | "maskedCount"> & {
  readonly text: string;
  readonly languageScore: number | null;
  readonly maskedCount: number;
};

const decoder = new TextDecoder();

/** Yields the documents that pass the filters, normalised and masked. It does not deduplicate. */
export async function* clean<Input extends Document>(
  documents: Iterable<Input> | AsyncIterable<Input>,
  { language, preset = "refined", filters, mask = true, onDrop }: CleanOptions<Input>,
): AsyncGenerator<CleanDocument<Input>> {
  const overrides = filterOverridesSchema.optional().safeParse(filters);
  if (!overrides.success) throw new UsageError(`Wrong filters:\n${z.prettifyError(overrides.error)}`);
  const cleaner = await createCleaner({ language, filters: resolveFilters(preset, overrides.data), mask });
  const maskUrl = createUrlMasker(language);
  const maskColumn = createValueMasker(language);

  for await (const document of documents) {
    const hasText = typeof document.text === "string" || document.text instanceof Uint8Array;
    const cleaned = hasText ? cleaner.clean(document.text) : undefined;
    if (!cleaned || cleaned.verdict) {
      onDrop?.(document, cleaned?.verdict ?? { reason: "unreadable", value: 0, limit: 0 });
      continue;
    }
    let maskedCount = (document.maskedCount ?? 0) + cleaned.masked;
    const maskValue = (value: unknown, maskString: Masker): unknown => {
      if (Array.isArray(value)) return value.map((item) => maskValue(item, maskString));
      if (typeof value !== "string") return value;
      const { text, count } = maskString(value);
      maskedCount += count;
      return text;
    };
    const masked: Record<string, unknown> = {};
    if (mask && document.url) masked.url = maskValue(document.url, maskUrl);
    if (mask && document.columns) {
      const columns = Object.entries(document.columns).map(([name, value]) => [name, maskValue(value, maskColumn)]);
      masked.columns = Object.fromEntries(columns);
    }
    const text = decoder.decode(cleaned.text);
    yield { ...document, ...masked, text, languageScore: cleaned.languageScore, maskedCount };
  }
}
