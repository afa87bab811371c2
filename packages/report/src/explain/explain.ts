import { type DropReason, reasonOfFate } from "@pustaka/core";
import { createIdMasker, maskCredentials } from "@pustaka/core-filter";
import { findUnindexedRows } from "@pustaka/dataset";
import { type BlockCause, hashAt, loadRowHasher, searchIndexes, textEntry } from "@pustaka/dedup";
import { BuiltDataset, type DatasetOptions, type Part, type Row } from "../built/built-dataset.js";
import { RowLogs } from "../built/logged-rows.js";
import { suffixOf } from "../built/row-ids.js";
import { placeOf, readKeptRow } from "../built/shard-rows.js";
import { recordedSurvivor, searchSurvivor } from "../built/survivors.js";
import { type Lookup, lookupsFor } from "./query.js";

export interface KeptRow {
  source: string;
  /** Absent where neither the work folder nor the shard has it. */
  id?: string | undefined;
  shard?: string | undefined;
  /** In the shard, from 1. Absent in a sorted source. */
  row?: number | undefined;
}

export interface ExplainedRow extends KeptRow {
  kept: boolean;
  reason?: DropReason | undefined;
  /** What a filter measured, and the limit that it broke. */
  value?: number | undefined;
  limit?: number | undefined;
  /** From the reader or the adapter. */
  cause?: string | undefined;
  blockedBy?: BlockCause | undefined;
  /** The block list's entry for its text, where its id could come to name another row. */
  blockEntry?: string | undefined;
  survivor?: (KeptRow & { similarity?: number | undefined }) | undefined;
}

export interface Explanation {
  query: string;
  rows: ExplainedRow[];
  /** Further rows with this id or URL. */
  more: number;
  /** Whether the block list names it, also if no row has it. */
  listed: boolean;
  /** Whether some rows could not be searched, because only the work folder knew of them. */
  partial: boolean;
  /** Of the sources searched, those that were not read to their end. */
  unfinished: string[];
  /** Their unreadable rows, which may have had this id or URL without its being seen. */
  unreadable: number;
}

const MOST_ROWS = 20;

/** The rows of a dataset that have this id, URL or text entry, and what became of each. */
export async function explain(out: string, query: string, options: DatasetOptions = {}): Promise<Explanation> {
  const dataset = await BuiltDataset.open(out, options);
  const lookups = lookupsFor(query, dataset.manifest.sources, await loadRowHasher());
  const searched = lookups.map(({ source }) => source);

  const explainer = new Explainer(dataset);
  const answers: (() => Promise<ExplainedRow>)[] = [];
  let listed = false;
  let partial = false;
  for (const lookup of lookups) {
    const { source, logHashes, urlHashes } = lookup;
    listed ||= [...logHashes, ...urlHashes].some((hash) => dataset.blocks?.lists(hash));
    const parts = await dataset.indexedParts(source);
    for (const match of await findIndexedRows(dataset, parts, lookup)) answers.push(() => explainer.indexed(match));
    for (const part of parts.filter(({ entry }) => entry.read > entry.indexed)) {
      const log = dataset.workFile(part, "log");
      partial ||= log === undefined;
      const found = log && (await findUnindexedRows(log, logHashes));
      for (const position of found || []) answers.push(() => explainer.unindexed(part, position));
    }
  }

  const rows: ExplainedRow[] = [];
  for (const answer of answers.slice(0, MOST_ROWS)) rows.push(await answer());
  const unfinished = searched
    .filter(({ ledger, limit }) => ledger.status !== "complete" || ledger.read === limit)
    .map(({ name }) => name);
  const unreadable = searched.reduce((sum, { ledger }) => sum + (ledger.dropped.unreadable ?? 0), 0);
  return {
    query: maskCredentials(query).text,
    rows,
    more: answers.length - rows.length,
    listed,
    partial,
    unfinished,
    unreadable,
  };
}

interface Match extends Row {
  /** The id that it came with, if it was found by that. */
  readonly ownId?: string | undefined;
  /** Whether it was found by an id that other rows came with too. */
  readonly sharesId?: boolean;
}

/** The id that the row was found by, unless the build may have masked it. */
function publishedAsTyped({ ownId, part: { source } }: Match): string | undefined {
  if (ownId === undefined || !source.method.mask) return ownId;
  return createIdMasker(source.method.language)(ownId.slice(source.name.length + 1)).count === 0 ? ownId : undefined;
}

async function findIndexedRows(dataset: BuiltDataset, parts: readonly Part[], lookup: Lookup): Promise<Match[]> {
  const { ids, suffixed, source } = lookup;
  const matches = new Map<string, Match>();
  const add = (match: Match): void => {
    const key = `${match.part.entry.key} ${match.row}`;
    if (!matches.has(key)) matches.set(key, match);
  };
  for (const [idHash, ownId] of ids) {
    const found = await searchIndexes(parts, "idHashes", [idHash]);
    const sharesId = found.length > 1 && source.method.dedup !== "keyed";
    if (idHash !== suffixed?.idHash) {
      for (const { place, row } of found) add({ part: place, row, ownId, sharesId });
      continue;
    }
    const withText = await searchIndexes(parts, "textHashes", [suffixed.textHash]);
    const hasId = new Set(found.map(({ place, row }) => `${place.entry.key} ${row}`));
    for (const { place, row } of withText.filter(({ place, row }) => hasId.has(`${place.entry.key} ${row}`))) {
      const match = { part: place, row, ownId, sharesId };
      // Without dedup, several rows can have both. A row that is the first with its id again has lost its suffix.
      if (withText.length === 1 || ownId + (await suffixOf(dataset, match)) === suffixed.id) add(match);
    }
  }
  for (const column of ["urlHashes", "textHashes"] as const) {
    const found = lookup[column].length === 0 ? [] : await searchIndexes(parts, column, lookup[column]);
    for (const { place, row } of found) add({ part: place, row });
  }
  return [...matches.values()];
}

class Explainer {
  readonly #logs: RowLogs;

  constructor(private readonly dataset: BuiltDataset) {
    this.#logs = new RowLogs(dataset);
  }

  async unindexed(part: Part, position: number): Promise<ExplainedRow> {
    const { id, drop, textHash } = (await this.#logs.of(part))[position]!;
    return { id, source: part.source.name, kept: false, ...drop, ...(textHash && { blockEntry: textEntry(textHash) }) };
  }

  async indexed(match: Match): Promise<ExplainedRow> {
    const fate = await this.#fateOf(match);
    const { version, positional, textHashes } = await this.dataset.readIndex(match.part);
    // The first version of the index does not say which ids are positions.
    const isPosition = version === 1 ? fate.id === undefined || /:.+:\d+$/s.test(fate.id) : positional[match.row] === 1;
    const isNamedByText = isPosition || match.sharesId || fate.blockedBy === "text";
    return isNamedByText ? { ...fate, blockEntry: textEntry(hashAt(textHashes, match.row * 2)) } : fate;
  }

  async #fateOf(found: Match): Promise<ExplainedRow> {
    const { dataset } = this;
    const { part, row } = found;
    const reason = reasonOfFate((await dataset.readFates(part))[row]!);
    if (reason === undefined) return { ...(await this.#kept(found)), kept: true };

    const logged = await this.#logs.find(found);
    const dropped = { id: await this.#idOf(found), source: part.source.name, kept: false, reason };
    if (reason === "blocked")
      return { ...dropped, blockedBy: dataset.blocks?.causeOf(await dataset.readIndex(part), row) };
    if (reason !== "duplicate" && reason !== "near_duplicate") return { ...dropped, ...logged?.drop };

    const survivor = (await recordedSurvivor(dataset, found)) ?? (await searchSurvivor(dataset, found));
    const similarity = survivor?.similarity && Number(survivor.similarity.toFixed(3));
    return { ...dropped, survivor: survivor && { ...(await this.#kept(survivor)), similarity } };
  }

  /** Undefined where only the row's shard has it. */
  async #idOf(found: Match): Promise<string | undefined> {
    const ownId = publishedAsTyped(found) ?? (await this.#logs.find(found))?.id;
    return ownId === undefined ? undefined : ownId + (await suffixOf(this.dataset, found));
  }

  async #kept(found: Match): Promise<KeptRow> {
    const id = (await this.#idOf(found)) ?? (await readKeptRow(this.dataset, found, "id"));
    const place = await placeOf(this.dataset, found);
    const row = place?.position === undefined ? undefined : place.position + 1;
    return { id, source: found.part.source.name, shard: place?.shard.path, row };
  }
}
