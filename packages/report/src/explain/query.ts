import { createUrlForms } from "@pustaka/core-filter";
import type { SourceEntry } from "@pustaka/dataset";
import { parseSuffixedId, parseTextEntry, type RowHasher } from "@pustaka/dedup";

/** What a query can mean in one source. */
export interface Lookup {
  readonly source: SourceEntry;
  /** The ids that rows may have come with, by their hash. */
  readonly ids: ReadonlyMap<bigint, string>;
  /** Set if the query is an id with a suffix: of the rows with this id, it means the one with that suffix. */
  readonly suffixed?: { readonly idHash: bigint; readonly textHash: bigint; readonly id: string };
  /** As the index has them. */
  readonly urlHashes: readonly bigint[];
  readonly textHashes: readonly bigint[];
  /** All by which a part's log may know the row. It has URLs unmasked. */
  readonly logHashes: readonly bigint[];
}

function asIndexed(url: string, { method }: SourceEntry): string[] {
  return method.mask ? createUrlForms(method.masking?.languages[0] ?? method.language)(url) : [url];
}

/** A query is an id, with or without its source's name, a URL, or a block list's entry for a text. */
export function lookupsFor(query: string, sources: readonly SourceEntry[], hasher: RowHasher): Lookup[] {
  const named = sources.find(({ name }) => query.toLowerCase().startsWith(`${name.toLowerCase()}:`));
  const urls = !named && /[./]/.test(query) ? [query] : [];
  const textHashes = [parseTextEntry(query) ?? []].flat();
  return (named ? [named] : sources).map((source) => {
    const id = `${source.name}:${named ? query.slice(named.name.length + 1) : query}`;
    const parsed = parseSuffixedId(id);
    const ids = new Map([id, parsed?.ownId ?? []].flat().map((one) => [hasher.id(one), one]));
    return {
      source,
      ids,
      ...(parsed && { suffixed: { idHash: hasher.id(parsed.ownId), textHash: parsed.textHash, id } }),
      urlHashes: urls.flatMap((url) => asIndexed(url, source)).map(hasher.url),
      textHashes,
      logHashes: [hasher.id(id), ...urls.map(hasher.url), ...textHashes],
    };
  });
}
