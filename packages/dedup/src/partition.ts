import { bytesOf, writeAtomically } from "@pustaka/io";
import { WordList } from "./arrays.js";
import { withFileReader } from "./files.js";
import { KeyTable } from "./key-table.js";
import { linksHeader, linksPath, NO_MORE_PARTS } from "./links.js";
import { BAND_KIND, ID_KIND, KEY_KIND, KeyReader, kindOfLabel, RECORD_WORDS, rowOfLabel } from "./partition-keys.js";
import { countKeys, type DedupPlan, type RankedPart, Ranking, usesBands } from "./plan.js";

const UNUSED = -1;

/**
 * Finds the rows that share a key within one range of hashes. It decides nothing: which of them stays depends on
 * blocks and on other partitions, so that is left to `settle`.
 */
export async function runPartition(plan: DedupPlan, partition: number): Promise<void> {
  const { parts } = new Ranking(plan.parts);
  const bands = usesBands(parts);
  await withFileReader(async (files) => {
    const keys = new KeyReader(files, partition, plan.partitions);
    const table = new KeyTable(countKeys(plan) / plan.partitions);
    for (const part of parts) addKeys(table, part, keys.read(part.keysPath), bands);

    await writeAtomically(linksPath(plan, partition), pieces());

    function* pieces(): Iterable<Uint8Array> {
      yield bytesOf(linksHeader(table.groups));
      const links = new WordList();
      for (const part of table.groups === 0 ? [] : parts) {
        links.length = 0;
        links.extend(2);
        findLinks(table, part, keys.read(part.keysPath), bands, links);
        links.view().set([part.turn, links.length - 2]);
        if (links.length > 2) yield bytesOf(links.view());
      }
      yield bytesOf(Uint32Array.of(NO_MORE_PARTS, 0));
    }
  });
}

/** Keys meet only within one scope: texts and bands across sources, ids and keys within theirs. */
function scopesByKind(part: RankedPart, bands: boolean): Int32Array {
  return Int32Array.from({ length: KEY_KIND + 1 }, (_, kind) => {
    if (kind === ID_KIND || kind === KEY_KIND) return kind + part.source * 2;
    return part.mode === "keyed" || (kind === BAND_KIND && !bands) ? UNUSED : kind;
  });
}

function addKeys(table: KeyTable, part: RankedPart, records: Uint32Array, bands: boolean): void {
  const { firstRank } = part;
  const scopes = scopesByKind(part, bands);
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    const label = records[at + 3]!;
    const scope = scopes[kindOfLabel(label)]!;
    if (scope !== UNUSED) table.add(records, at, scope, firstRank + rowOfLabel(label));
  }
}

function findLinks(table: KeyTable, part: RankedPart, records: Uint32Array, bands: boolean, links: WordList): void {
  // Elsewhere a leader has no earlier row to lose to.
  const leadersCanLose = part.frozen || part.mode === "keyed";
  const { firstRank } = part;
  const scopes = scopesByKind(part, bands);
  for (let at = 0; at < records.length; at += RECORD_WORDS) {
    const label = records[at + 3]!;
    const scope = scopes[kindOfLabel(label)]!;
    const entry = scope === UNUSED ? -1 : table.findRepeated(records, at, scope);
    if (entry < 0) continue;
    const leader = table.leaderOf(entry);
    if (leader === firstRank + rowOfLabel(label) && !leadersCanLose) continue;
    links.push(label);
    links.push(leader);
    links.push(table.groupOf(entry));
  }
}
