export interface SourceContext {
  /** The source's name in the recipe. */
  readonly name: string;
  /** Of a source with several languages, `locate` is called for each in turn, and `toDocument` may not ask for it. */
  readonly language: string;
  /** The codes of all the languages that the source keeps. */
  readonly languages: readonly string[];
  /** Where this source's crawled pages are kept. Nothing but a crawl writes there. */
  readonly storeDirectory: string;
  /** Paths on this machine of what the adapter's `files` named, in the same order. */
  readonly files: readonly string[];
  /** `hf://datasets/ORG/NAME@REV/DIRECTORY/SOURCE`, once a publish of this source to the user's repository has finished. */
  readonly published?: string | undefined;
  /** The recipe's `baseline`, with local paths made absolute. */
  readonly baselineLocations?: readonly Location[] | undefined;
}

/** A file, a folder, a glob, an `https://` URL or `hf://datasets/ORG/NAME[@REV]/GLOB`. */
export type Location = string;
