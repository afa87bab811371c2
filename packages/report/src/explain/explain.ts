import { type DropReason, reasonOfFate } from "@pustaka/core";
import { createUrlForms, maskCredentials } from "@pustaka/core-filter";
import { findUnindexedRows, type SourceEntry } from "@pustaka/dataset";
import { type BlockCause, loadRowHasher, searchIndexes } from "@pustaka/dedup";
import { BuiltDataset, type DatasetOptions, type Part, type Row } from "../built/built-dataset.js";
import { RowLogs } from "../built/logged-rows.js";
import { placeOf, readKeptRow } from "../built/shard-rows.js";
import { recordedSurvivor, searchSurvivor } from "../built/survivors.js";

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

/** The rows of a dataset that have this id or URL, and what became of each. An id may lack its source's name. */
export async function explain(out: string, query: string, options: DatasetOptions = {}): Promise<Explanation> {
  const dataset = await BuiltDataset.open(out, options);
  dataset.requireIndexes();
  const hasher = await loadRowHasher();
  const { sources } = dataset.manifest;
  const named = sources.find(({ name }) => query.toLowerCase().startsWith(`${name.toLowerCase()}:`));
  const searched = named ? [named] : sources;
  const url = !named && /[./]/.test(query) ? query : undefined;

  const explainer = new Explainer(dataset);
  const answers: (() => Promise<ExplainedRow>)[] = [];
  let listed = false;
  let partial = false;
  for (const source of searched) {
    const id = `${source.name}:${named ? query.slice(named.name.length + 1) : query}`;
    const idHash = hasher.id(id);
    const urlHashes = url === undefined ? [] : asIndexed(url, source).map(hasher.url);
    listed ||= [idHash, ...urlHashes].some((hash) => dataset.blocks?.lists(hash));

    const parts = dataset.parts.filter((part) => part.source === source);
    const byId = await searchIndexes(parts, "idHashes", [idHash]);
    const byUrl = url === undefined ? [] : await searchIndexes(parts, "urlHashes", urlHashes);
    const isNew = ({ place, row }: (typeof byId)[number]) =>
      !byId.some((hit) => hit.place === place && hit.row === row);
    for (const { place, row } of byId) answers.push(() => explainer.indexed({ part: place, row }, id));
    for (const { place, row } of byUrl.filter(isNew)) answers.push(() => explainer.indexed({ part: place, row }));

    for (const part of parts.filter(({ entry }) => entry.read > entry.indexed)) {
      const log = dataset.workFile(part, "log");
      partial ||= log === undefined;
      const found = log && (await findUnindexedRows(log, idHash, url === undefined ? undefined : hasher.url(url)));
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

function asIndexed(url: string, { method }: SourceEntry): string[] {
  return method.mask ? createUrlForms(method.language)(url) : [url];
}

class Explainer {
  readonly #logs: RowLogs;

  constructor(private readonly dataset: BuiltDataset) {
    this.#logs = new RowLogs(dataset);
  }

  async unindexed(part: Part, position: number): Promise<ExplainedRow> {
    const { id, drop } = (await this.#logs.of(part))[position]!;
    return { id, source: part.source.name, kept: false, ...drop };
  }

  async indexed(found: Row, knownId?: string): Promise<ExplainedRow> {
    const { dataset } = this;
    const { part, row } = found;
    const reason = reasonOfFate((await dataset.readFates(part))[row]!);
    if (reason === undefined) return { ...(await this.#kept(found, knownId)), kept: true };

    const logged = await this.#logs.find(found);
    const dropped = { id: knownId ?? logged?.id, source: part.source.name, kept: false, reason };
    if (reason === "blocked")
      return { ...dropped, blockedBy: dataset.blocks?.causeOf(await dataset.readIndex(part), row) };
    if (reason !== "duplicate" && reason !== "near_duplicate") return { ...dropped, ...logged?.drop };

    const survivor = (await recordedSurvivor(dataset, found)) ?? (await searchSurvivor(dataset, found));
    const similarity = survivor?.similarity && Number(survivor.similarity.toFixed(3));
    return { ...dropped, survivor: survivor && { ...(await this.#kept(survivor)), similarity } };
  }

  async #kept(found: Row, knownId?: string): Promise<KeptRow> {
    const id = knownId ?? (await this.#logs.find(found))?.id ?? (await readKeptRow(this.dataset, found, "id"));
    const place = await placeOf(this.dataset, found);
    const row = place?.position === undefined ? undefined : place.position + 1;
    return { id, source: found.part.source.name, shard: place?.shard.path, row };
  }
}
