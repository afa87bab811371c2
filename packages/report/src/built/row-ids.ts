import { hashAt, idSuffix, searchIndexes } from "@pustaka/dedup";
import type { BuiltDataset, Row } from "./built-dataset.js";

/** What the build added to a row's id because an earlier row of its source has that id. Empty for most rows. */
export async function suffixOf(dataset: BuiltDataset, { part, row }: Row): Promise<string> {
  const { dedup } = part.source.method;
  const index = await dataset.readIndex(part);
  if (dedup === "keyed" || index.version === 1) return "";
  const parts = await dataset.indexedParts(part.source);
  const sharing = await searchIndexes(parts.slice(0, parts.indexOf(part) + 1), "idHashes", [
    hashAt(index.idHashes, row * 2),
  ]);
  const occurrence = sharing.findIndex((found) => found.place === part && found.row === row) + 1;
  return occurrence === 1 ? "" : idSuffix(hashAt(index.textHashes, row * 2), dedup === false ? occurrence : undefined);
}
