import { WordList } from "./arrays.js";
import { bandsFor } from "./bands.js";
import { BlockedSignatures } from "./blocked-signatures.js";
import { type BlockTables, FACT_WORDS, NAME_WORDS, RECORD_WIDTHS, unpackBlocks } from "./blocks.js";
import { textOf } from "./hashes.js";
import type { RepeatCounter } from "./id-repeats.js";
import { type DedupPart, type DedupPlan, loadIndex, type RankedPart } from "./plan.js";
import { filterRecords, NO_RECORD, RecordLookup, sameWords, sortRecords } from "./records.js";
import { hasKey, type RowIndex } from "./row-index.js";
import { agreementsNeeded, SIGNATURE_WORDS } from "./signature.js";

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
 * Adds to each block what the indexes say of its rows and their copies. Each step sees every part, so copies are
 * found wherever they stand.
 */
export async function learnBlocks(
  plan: DedupPlan,
  parts: readonly RankedPart[],
  countRepeats: RepeatCounter,
): Promise<BlockTables> {
  const stored = unpackBlocks(plan.blocks);
  if (stored.names.length === 0) return stored;
  const { signed, keyed, ...own } = await learnOwnRows(plan, parts, countRepeats, stored);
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
  countRepeats: RepeatCounter,
  stored: BlockTables,
): Promise<Pick<BlockTables, "texts" | "keys" | "anchors"> & Record<"signed" | "keyed", DedupPart[]>> {
  const names = new RecordLookup(stored.names, NAME_WORDS, 2);
  const isCurrent = (at: number): boolean => inputHashes.includes(stored.anchors[at + FACT_WORDS - 1]!);
  const anchored = new RecordLookup(filterRecords(stored.anchors, FACT_WORDS, isCurrent), FACT_WORDS, 3, NAME_WORDS);
  const [texts, keys, anchors] = [new Facts(stored.texts), new Facts(stored.keys), new Facts(anchored.table)];
  const signed: DedupPart[] = [];
  const keyed: DedupPart[] = [];
  const known = new RecordLookup(stored.texts, FACT_WORDS, 3, NAME_WORDS);
  const knowsText = (name: Uint32Array, at: number, text: Uint32Array): boolean => {
    let record = known.find(text);
    while (record !== NO_RECORD && !sameWords(stored.texts, record, name, at, NAME_WORDS)) record = known.after(record);
    return record !== NO_RECORD;
  };
  // A blocked id means the first row that has it, unless the row that it blocked has since become a later one.
  const textsOfFirstRows = new WordList();
  const idsOfLaterRows = new WordList();
  const anchor = new Uint32Array(3);
  for (const part of parts) {
    const index = await loadIndex(part);
    const { idHashes, urlHashes, textHashes, positional } = index;
    const repeats = countRepeats(part);
    const inputHash = inputHashes[part.source];
    const isKeyed = part.mode === "keyed";
    const hasRepeatsCounted = !isKeyed && index.version > 1;
    if (index.signatures.length > 0) signed.push(part);
    if (index.keyHashes.length > 0) keyed.push(part);
    const learn = (row: number, name: Uint32Array, at: number): void => {
      texts.add(name, at, textOf(index, row));
      if (hasKey(index, row)) keys.add(name, at, index.keyHashes, row * 3);
      if (repeats[row] && sameWords(name, at, idHashes, row * 2, NAME_WORDS))
        idsOfLaterRows.append(name, at, NAME_WORDS);
    };
    for (let row = 0, at = 0; row < index.rows; row++, at += 2) {
      // A position passes from row to row as its file changes.
      const hasBlockedId = !positional[row] && names.has(idHashes, at);
      const keepsItsBlock = hasBlockedId && repeats[row]! > 0 && knowsText(idHashes, at, textOf(index, row));
      if (keepsItsBlock || (hasBlockedId && isKeyed)) learn(row, idHashes, at);
      else if (hasBlockedId && !repeats[row]) {
        textsOfFirstRows.append(idHashes, at, NAME_WORDS);
        textsOfFirstRows.append(textOf(index, row), 0, 3);
      }
      if (names.has(urlHashes, at)) learn(row, urlHashes, at);
      const isNamed = names.has(textHashes, at);
      if (isNamed) learn(row, textHashes, at);
      if (inputHash === undefined || !(positional[row] || hasRepeatsCounted)) continue;
      anchor[0] = idHashes[at]! + repeats[row]!;
      anchor[1] = idHashes[at + 1]!;
      anchor[2] = inputHash;
      if (isNamed) anchors.add(textHashes, at, anchor);
      if (keepsItsBlock) anchors.add(idHashes, at, anchor);
      for (let record = anchored.find(anchor); record !== NO_RECORD; record = anchored.after(record)) {
        learn(row, anchored.table, record);
      }
    }
  }
  const [first, later] = [textsOfFirstRows.view(), new RecordLookup(idsOfLaterRows.view(), NAME_WORDS, 2)];
  for (let at = 0; at < first.length; at += FACT_WORDS) {
    if (!later.has(first, at)) texts.add(first, at, first, at + NAME_WORDS);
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
