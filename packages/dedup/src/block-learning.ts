import { WordList } from "./arrays.js";
import { bandsFor } from "./bands.js";
import { BlockedSignatures } from "./blocked-signatures.js";
import { type BlockTables, FACT_WORDS, NAME_WORDS, RECORD_WIDTHS, unpackBlocks } from "./blocks.js";
import { textOf } from "./hashes.js";
import { type DedupPart, type DedupPlan, loadIndex, type RankedPart } from "./plan.js";
import { filterRecords, NO_RECORD, RecordLookup, sortRecords } from "./records.js";
import { hasKey, type RowIndex } from "./row-index.js";
import { agreementsNeeded, SIGNATURE_WORDS } from "./signature.js";

/** Marks the rows of a part whose id an earlier row of its source has. Parts must be asked for in turn. */
export type RepeatMarker = (part: RankedPart) => Uint8Array;

/** A table that is being added to. */
class Facts {
  readonly #list = new WordList();

  constructor(
    known: Uint32Array,
    private readonly width = FACT_WORDS,
  ) {
    this.#list.extend(known.length).set(known);
  }

  add(names: Uint32Array, nameAt: number, values: Uint32Array, valueAt = 0): void {
    this.#list.append(names, nameAt, NAME_WORDS);
    this.#list.append(values, valueAt, this.width - NAME_WORDS);
  }

  sorted(): Uint32Array {
    return sortRecords(this.#list.view(), this.width);
  }
}

/**
 * Adds to each block what the indexes say of its rows and their copies. Knowledge only grows, and each step sees every
 * part, so neither the order of the parts nor their arrival in waves changes the result.
 */
export async function learnBlocks(
  plan: DedupPlan,
  parts: readonly RankedPart[],
  markRepeats: RepeatMarker,
): Promise<BlockTables> {
  const stored = unpackBlocks(plan.blocks);
  if (stored.names.length === 0) return stored;
  const { signed, keyed, ...own } = await learnOwnRows(plan, parts, markRepeats, stored);
  const texts = new RecordLookup(own.texts, FACT_WORDS, 3, NAME_WORDS);
  const signatures = await learnSignatures(signed, texts, stored.signatures);

  const found = new Facts(new Uint32Array(0));
  const similar = new BlockedSignatures(signatures, bandsFor(plan.nearThreshold), agreementsNeeded(plan.nearThreshold));
  await visitSigned(signatures.length === 0 ? [] : signed, (index, row, at) => {
    const record = texts.has(textOf(index, row)) ? NO_RECORD : similar.findLike(index.signatures, at);
    if (record !== NO_RECORD) found.add(signatures, record, textOf(index, row));
  });
  await learnKeyCopies(keyed, own.keys, found);
  return { ...stored, ...own, signatures, copies: mergeCopies(stored.copies, found.sorted(), texts) };
}

/** Also tells which parts the later steps must read. */
async function learnOwnRows(
  { inputHashes = [] }: DedupPlan,
  parts: readonly RankedPart[],
  markRepeats: RepeatMarker,
  stored: BlockTables,
): Promise<Pick<BlockTables, "texts" | "keys" | "anchors"> & Record<"signed" | "keyed", DedupPart[]>> {
  const names = new RecordLookup(stored.names, NAME_WORDS, 2);
  const isCurrent = (at: number): boolean => inputHashes.includes(stored.anchors[at + FACT_WORDS - 1]!);
  const anchored = new RecordLookup(filterRecords(stored.anchors, FACT_WORDS, isCurrent), FACT_WORDS, 3, NAME_WORDS);
  const [texts, keys, anchors] = [new Facts(stored.texts), new Facts(stored.keys), new Facts(anchored.table)];
  const signed: DedupPart[] = [];
  const keyed: DedupPart[] = [];
  const anchor = new Uint32Array(3);
  for (const part of parts) {
    const index = await loadIndex(part);
    const { idHashes, urlHashes, textHashes, positional } = index;
    const repeats = markRepeats(part);
    const inputHash = inputHashes[part.source];
    if (index.signatures.length > 0) signed.push(part);
    if (index.keyHashes.length > 0) keyed.push(part);
    const learn = (row: number, name: Uint32Array, at: number): void => {
      texts.add(name, at, textOf(index, row));
      if (hasKey(index, row)) keys.add(name, at, index.keyHashes, row * 3);
    };
    for (let row = 0, at = 0; row < index.rows; row++, at += 2) {
      // A position passes from row to row as its file changes, and a repeated id is published with a suffix.
      if (!positional[row] && !repeats[row] && names.has(idHashes, at)) learn(row, idHashes, at);
      if (names.has(urlHashes, at)) learn(row, urlHashes, at);
      const isNamed = names.has(textHashes, at);
      if (isNamed) learn(row, textHashes, at);
      if (!positional[row] || inputHash === undefined) continue;
      anchor[0] = idHashes[at]!;
      anchor[1] = idHashes[at + 1]!;
      anchor[2] = inputHash;
      if (isNamed) anchors.add(textHashes, at, anchor);
      for (let record = anchored.find(anchor); record !== NO_RECORD; record = anchored.after(record)) {
        learn(row, anchored.table, record);
      }
    }
  }
  return { texts: texts.sorted(), keys: keys.sorted(), anchors: anchors.sorted(), signed, keyed };
}

async function visitSigned(
  parts: readonly DedupPart[],
  visit: (index: RowIndex, row: number, at: number) => void,
): Promise<void> {
  for (const part of parts) {
    const index = await loadIndex(part);
    for (let row = 0; row < index.rows; row++) {
      const number = index.signatureNumbers[row]!;
      if (number !== 0) visit(index, row, (number - 1) * SIGNATURE_WORDS);
    }
  }
}

/** By text and not by name: a blocked row of a source without signatures may have an exact copy that has one. */
async function learnSignatures(parts: DedupPart[], texts: RecordLookup, known: Uint32Array): Promise<Uint32Array> {
  const signatures = new Facts(known, RECORD_WIDTHS.signatures);
  const isDone = new Uint8Array(texts.table.length / FACT_WORDS);
  await visitSigned(texts.isEmpty ? [] : parts, (index, row, at) => {
    const first = texts.find(textOf(index, row));
    if (first === NO_RECORD || isDone[first / FACT_WORDS]) return;
    isDone[first / FACT_WORDS] = 1;
    for (let record = first; record !== NO_RECORD; record = texts.after(record)) {
      signatures.add(texts.table, record, index.signatures, at);
    }
  });
  return signatures.sorted();
}

async function learnKeyCopies(parts: DedupPart[], blockedKeys: Uint32Array, copies: Facts): Promise<void> {
  const keys = new RecordLookup(blockedKeys, FACT_WORDS, 3, NAME_WORDS);
  for (const part of keys.isEmpty ? [] : parts) {
    const index = await loadIndex(part);
    for (let row = 0; row < index.rows; row++) {
      const record = keys.find(index.keyHashes, row * 3);
      if (record !== NO_RECORD) copies.add(blockedKeys, record, textOf(index, row));
    }
  }
}

/**
 * Each copy is kept under one name, or many blocks of like pages would each list all the others. If that name is
 * lifted, the copy is found again from the blocks that remain.
 */
function mergeCopies(stored: Uint32Array, found: Uint32Array, texts: RecordLookup): Uint32Array {
  const both = new WordList();
  both.extend(found.length).set(found);
  both.extend(stored.length).set(stored);
  const all = both.view();
  const byText = new RecordLookup(all, FACT_WORDS, 3, NAME_WORDS);
  const isFirst = (at: number): boolean => byText.find(all, at + NAME_WORDS) === at;
  return filterRecords(all, FACT_WORDS, (at) => isFirst(at) && !texts.has(all, at + NAME_WORDS));
}
