import { type ColumnValue, type Document, PustakaError, type SampleRow } from "@pustaka/core";
import type { Cleaned, RunnerOptions } from "@pustaka/core-filter";

const BUFFER_BYTES = 1 << 22;

interface Shared {
  readonly source: string;
  readonly columns: ReadonlySet<string>;
  readonly derive: RunnerOptions["derive"];
  readonly buffer: Buffer;
}

/** Its id, URL and text lie end to end in a shared buffer, since a sample of short rows has millions. */
class StoredRow implements SampleRow {
  constructor(
    private readonly shared: Shared,
    private readonly idStart: number,
    private readonly urlStart: number,
    private readonly textStart: number,
    private readonly end: number,
    readonly language: string,
    private readonly languageScore: number | null,
    private readonly columns: Document["columns"],
    private readonly overridden: Cleaned["overridden"],
  ) {}

  get id(): string {
    return this.shared.buffer.toString("utf8", this.idStart, this.urlStart);
  }

  get url(): string | null {
    return this.shared.buffer.toString("utf8", this.urlStart, this.textStart) || null;
  }

  get text(): string {
    return this.shared.buffer.toString("utf8", this.textStart, this.end);
  }

  get(column: string): ColumnValue {
    if (column === "id" || column === "url" || column === "text") return this[column];
    if (column === "source") return this.shared.source;
    if (column === "language_score") return this.languageScore;
    if (this.shared.columns.has(column)) {
      const { id, url, columns, overridden, shared } = this;
      const derived = overridden.includes(column) ? undefined : shared.derive?.({ id, url, text: this.text, columns });
      return (derived?.[column] === undefined ? columns?.[column] : derived[column]) ?? null;
    }
    if (column === "language") return this.language;
    throw new PustakaError(
      `it asked for the column "${column}", which neither the adapter nor a step before it declares.`,
    );
  }
}

/** Collects the rows that one step learns from. */
export class SampleRows {
  readonly rows: SampleRow[] = [];
  textBytes = 0;
  private shared: Shared;
  private end = 0;

  constructor(source: string, columns: readonly string[], derive: Shared["derive"]) {
    this.shared = { source, columns: new Set(columns), derive, buffer: Buffer.alloc(0) };
  }

  add(id: string, url: string, { text, language, languageScore, columns, overridden }: Cleaned): void {
    const most = (id.length + url.length) * 3 + text.length;
    if (this.end + most > this.shared.buffer.length) {
      this.shared = { ...this.shared, buffer: Buffer.allocUnsafeSlow(Math.max(BUFFER_BYTES, most)) };
      this.end = 0;
    }
    const { shared, end: idStart } = this;
    const urlStart = idStart + shared.buffer.write(id, idStart);
    const textStart = urlStart + shared.buffer.write(url, urlStart);
    shared.buffer.set(text, textStart);
    this.end = textStart + text.length;
    this.textBytes += text.length;
    this.rows.push(
      new StoredRow(shared, idStart, urlStart, textStart, this.end, language, languageScore, columns, overridden),
    );
  }
}
