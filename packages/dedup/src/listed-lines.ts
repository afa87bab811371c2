import type { BlockMatcher } from "./block-matcher.js";
import { type Blocks, LINE_WORDS, NAME_WORDS } from "./blocks.js";
import { REPEAT_WORDS } from "./id-repeats.js";
import { KEPT, type Outcome } from "./outcome.js";
import { NO_RECORD, RecordLookup, tableOfBytes } from "./records.js";

/** Finds the lines of the block list that may not do what their author meant. */
export class ListedLines {
  readonly #lines: Uint32Array;
  readonly #byName: RecordLookup;
  readonly #sharingIds = new Set<number>();

  constructor({ lines = "" }: Blocks) {
    this.#lines = tableOfBytes(Buffer.from(lines, "base64"));
    this.#byName = new RecordLookup(this.#lines, LINE_WORDS, 2);
  }

  add({ index, fates, repeats }: Outcome): void {
    const words = repeats.view();
    for (let at = 0; at < words.length; at += REPEAT_WORDS) {
      const row = words[at]!;
      const record = fates[row] === KEPT ? this.#byName.find(index.idHashes, row * 2) : NO_RECORD;
      if (record !== NO_RECORD) this.#sharingIds.add(this.#lines[record + NAME_WORDS]!);
    }
  }

  sharingIds(): number[] {
    return [...this.#sharingIds].sort((left, right) => left - right);
  }

  /** A line may have several hashes, and one match is enough. */
  unmatched(matcher: BlockMatcher): number[] {
    const lines = this.#lines;
    const numbers = new Uint32Array(lines.length / LINE_WORDS);
    const matched = new Set<number>();
    for (let at = 0; at < lines.length; at += LINE_WORDS) {
      numbers[at / LINE_WORDS] = lines[at + NAME_WORDS]!;
      if (matcher.hasMatched(lines, at)) matched.add(lines[at + NAME_WORDS]!);
    }
    return [...numbers.sort().filter((line, place) => line !== numbers[place - 1] && !matched.has(line))];
  }
}
