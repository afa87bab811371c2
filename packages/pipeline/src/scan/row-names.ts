import { rowId, type Source } from "@pustaka/core";
import { createIdMasker, type Masker } from "@pustaka/core-filter";
import type { RowHasher } from "@pustaka/dedup";
import type { ScanSettings } from "./scan-settings.js";

/** Gives the ids and file names of one source as they are published. */
export class RowNames {
  private readonly source: string;
  private readonly mask: Masker;
  private lastFile = { name: "", masked: "" };

  constructor(
    { schema }: Source,
    { context, mask }: Pick<ScanSettings, "context" | "mask">,
    private readonly hasher: RowHasher,
  ) {
    this.source = context.name;
    // A schema can say that its ids are never private.
    const isCode = schema?.some((column) => column.name === "id" && column.mask === false);
    this.mask = mask && !isCode ? createIdMasker(mask) : (text) => ({ text, count: 0 });
  }

  /** It has the same hash as the unmasked id. */
  idOf(nativeId: string | undefined, file: string, position: number): string {
    if (file !== this.lastFile.name) this.lastFile = { name: file, masked: this.mask(file).text };
    const id = rowId(this.source, nativeId, file, position);
    const maskedId = nativeId === undefined ? undefined : this.mask(nativeId).text;
    if (nativeId === undefined ? this.lastFile.masked === file : maskedId === nativeId) return id;
    return this.hasher.tagId(rowId(this.source, maskedId, this.lastFile.masked, position), id);
  }

  /** For a file's name or address. Two that differ still do. */
  nameOf(file: string): string {
    return this.idOf(file, "", 0).slice(this.source.length + 1);
  }
}
