import { type Joined, joinSources, type Manifest, type SourceEntry } from "@pustaka/dataset";
import { publishedSources } from "./sources.js";

export interface DefaultConfig extends Joined<SourceEntry> {
  /** The sources that have rows and are not part of it. */
  readonly apart: readonly SourceEntry[];
}

/** What a bare `load_dataset` gives. Where shards lack one of its columns, `datasets` fills in nulls. */
export function defaultConfigOf(manifest: Manifest): DefaultConfig {
  const published = publishedSources(manifest);
  const joined = joinSources(published);
  return { ...joined, apart: published.filter((source) => !joined.sources.includes(source)) };
}
