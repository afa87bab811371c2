import { type Document, UsageError } from "@pustaka/core";
import type { CleanDocument, CleanOptions } from "@pustaka/core-filter";

/** The command of the same name takes locations, so a caller may well try that here. */
function refuseLocations(): never {
  throw new UsageError("clean() takes documents, such as { text }, and was given a text.", {
    hint: 'Read files with documents({ input }) of "pustaka/sources/files", or make a dataset of them with build().',
  });
}

/** Yields the documents that pass the filters, normalised and masked. It does not deduplicate. */
export function clean<Input extends Document>(
  documents: Iterable<Input> | AsyncIterable<Input>,
  options: CleanOptions<Input>,
): AsyncGenerator<CleanDocument<Input>> {
  if (typeof documents === "string" || (Array.isArray(documents) && typeof documents[0] === "string"))
    refuseLocations();
  if (![options?.language].flat().every((one) => typeof one === "string"))
    throw new UsageError('clean() needs a language, such as { language: "id" }, or a list of them.');
  return (async function* () {
    yield* (await import("@pustaka/core-filter")).clean(documents, options);
  })();
}
