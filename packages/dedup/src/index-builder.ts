import { KEPT, Reasons } from "@pustaka/core";
import { bytesOf, parentDomain, parseAddress } from "@pustaka/io";
import { WordList } from "./arrays.js";
import { type Hasher, loadHasher } from "./hasher.js";
import { wordsOfHash } from "./hashes.js";
import { COLUMNS, type ColumnName, encodeIndex, UNEDITED_WORDS } from "./row-index.js";
import { SIGNATURE_WORDS } from "./signature.js";

export interface IndexedRow {
  idHash: bigint;
  /** Whether its id is made of its file and position. */
  positional?: boolean | undefined;
  /** Masked. */
  url: string | null;
  hashLow: number;
  hashHigh: number;
  /** Bytes of the hashed text. */
  length: number;
  characters: number;
  masked: number;
  /** The reason that a step gave. */
  dropped: string | undefined;
  signature: Uint8Array | null;
  /** In a keyed source, a row with no dedup key is merged by id alone. */
  key?: string | undefined;
  /** For sorted sources: year × 12 + month − 1. */
  month?: number | undefined;
  /** That of its language among the source's. Either all the rows of a part have one, or none does. */
  languagePosition?: number | undefined;
  /** Where the recipe's steps edited the text: what it would have been without them, masked. */
  unedited?: Pick<IndexedRow, "hashLow" | "hashHigh" | "length" | "signature"> | undefined;
}

export interface IndexOptions {
  signatures: boolean;
  keyed: boolean;
  /** Those of the source. Absent: the standard ones. */
  reasons?: Reasons | undefined;
}

/** No host name in the DNS is longer, and the bound keeps the walk up its domains short. */
const LONGEST_HOST = 253;

function pushHash(column: WordList, hash: bigint): void {
  column.append(wordsOfHash(hash), 0, 2);
}

/** Collects the index of one part after another. */
export class IndexBuilder {
  readonly #columns = Object.fromEntries(COLUMNS.map((name) => [name, new WordList()])) as Record<ColumnName, WordList>;
  readonly #domainNumbers = new Map<string, number>();
  readonly #hasher: Hasher;
  readonly #options: IndexOptions;
  readonly #reasons: Reasons;

  static async create(options: IndexOptions): Promise<IndexBuilder> {
    return new IndexBuilder(await loadHasher(), options);
  }

  private constructor(hasher: Hasher, options: IndexOptions) {
    this.#hasher = hasher;
    this.#options = options;
    this.#reasons = options.reasons ?? new Reasons();
  }

  get rows(): number {
    return this.#columns.lengths.length;
  }

  add(row: IndexedRow): void {
    const columns = this.#columns;
    pushHash(columns.idHashes, row.idHash);
    columns.textHashes.push(row.hashLow);
    columns.textHashes.push(row.hashHigh);
    columns.hosts.push(row.url ? this.#addUrl(row.url) : 0);
    if (this.#options.keyed && row.key !== undefined) this.#addDedupKey(row.key);
    columns.signatureNumbers.push(this.#addSignature(row.signature));
    columns.editNumbers.push(row.unedited ? this.#addUnedited(row.unedited) : 0);
    columns.characters.push(row.characters);
    columns.masked.push(row.masked);
    columns.dropped.push(row.dropped === undefined ? KEPT : this.#reasons.named(row.dropped)!.code);
    columns.months.push(row.month === undefined ? 0 : row.month + 1);
    if (row.languagePosition !== undefined) columns.languages.push(row.languagePosition + 1);
    columns.positional.push(row.positional ? 1 : 0);
    columns.lengths.push(row.length);
  }

  /** Returns the index, and starts an empty one. */
  finish(): Uint8Array {
    const { urlHashes, keyHashes } = this.#columns;
    if (urlHashes.length > 0) padTo(urlHashes, this.rows * 2);
    if (keyHashes.length > 0) padTo(keyHashes, this.rows * 3);
    const views = Object.fromEntries(COLUMNS.map((name) => [name, this.#columns[name].view()]));
    const bytes = encodeIndex(this.rows, this.#options.keyed, views as Record<ColumnName, Uint32Array>);
    for (const name of COLUMNS) this.#columns[name].length = 0;
    this.#domainNumbers.clear();
    return bytes;
  }

  #addUrl(url: string): number {
    const { host, page } = parseAddress(url);
    padTo(this.#columns.urlHashes, this.rows * 2);
    pushHash(this.#columns.urlHashes, this.#hasher.page(page));
    return host === "" ? 0 : this.#numberOf(host.slice(-LONGEST_HOST));
  }

  #numberOf(domain: string): number {
    let number = this.#domainNumbers.get(domain);
    if (number === undefined) {
      const parent = parentDomain(domain);
      this.#columns.domainParents.push(parent === undefined ? 0 : this.#numberOf(parent));
      pushHash(this.#columns.domainHashes, this.#hasher.host(domain));
      number = this.#columns.domainParents.length;
      this.#domainNumbers.set(domain, number);
    }
    return number;
  }

  /** At 96 bits, the chance that any two of 11 million dedup keys collide is one in 10^15. */
  #addDedupKey(key: string): void {
    const { keyHashes } = this.#columns;
    const [first, second] = this.#hasher.key(key);
    padTo(keyHashes, this.rows * 3);
    pushHash(keyHashes, first);
    keyHashes.push(Number(second >> 32n));
  }

  #addUnedited({ hashLow, hashHigh, length, signature }: NonNullable<IndexedRow["unedited"]>): number {
    const { uneditedTexts } = this.#columns;
    uneditedTexts.extend(UNEDITED_WORDS).set([hashLow, hashHigh, length, this.#addSignature(signature)]);
    return uneditedTexts.length / UNEDITED_WORDS;
  }

  #addSignature(signature: Uint8Array | null): number {
    if (!this.#options.signatures || !signature) return 0;
    const { signatures } = this.#columns;
    bytesOf(signatures.extend(SIGNATURE_WORDS)).set(signature);
    return signatures.length / SIGNATURE_WORDS;
  }
}

function padTo(column: WordList, length: number): void {
  while (column.length < length) column.push(0);
}
