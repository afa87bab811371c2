import { PustakaError } from "@pustaka/core";

/** An index is four u32 (version, n, questions, keys), its sorted keys as f64, then a bit set of their openings. */
const VERSION = 2;
const HEADER_BYTES = 16;
const FILTER_BITS_PER_KEY = 32;

function bitOf(opening: number, filter: Uint8Array): number {
  return Math.imul(opening, 0x9e3779b1) >>> (Math.clz32(filter.length) - 2);
}

/** A list of numbers that can outgrow an array. */
class Numbers {
  #all = new Float64Array(1024);
  #count = 0;

  push(value: number): void {
    if (this.#count === this.#all.length) {
      const larger = new Float64Array(this.#count * 2);
      larger.set(this.#all);
      this.#all = larger;
    }
    this.#all[this.#count++] = value;
  }

  get values(): Float64Array {
    return this.#all.subarray(0, this.#count);
  }
}

export class IndexWriter {
  readonly keys = new Numbers();
  readonly openings = new Numbers();
  hasQuestions = false;

  encode(words: number): Uint8Array {
    const distinct = this.keys.values.sort().filter((key, index, keys) => key !== keys[index - 1]);
    const filterBytes = 2 ** Math.min(28, Math.ceil(Math.log2((distinct.length * FILTER_BITS_PER_KEY) / 8)));
    const index = new Uint8Array(HEADER_BYTES + distinct.byteLength + filterBytes);
    new Uint32Array(index.buffer, 0, 4).set([VERSION, words, Number(this.hasQuestions), distinct.length]);
    new Float64Array(index.buffer, HEADER_BYTES, distinct.length).set(distinct);
    const filter = index.subarray(-filterBytes);
    for (const opening of this.openings.values) {
      const bit = bitOf(opening, filter);
      filter[bit >>> 3]! |= 1 << (bit & 7);
    }
    return index;
  }
}

export class StoredIndex {
  readonly words: number;
  readonly hasQuestions: boolean;
  readonly #keys: Float64Array;
  readonly #filter: Uint8Array;

  constructor(stored: Uint8Array) {
    const index = stored.byteOffset % 8 === 0 ? stored : new Uint8Array(stored);
    const [version, words = 0, questions, count = 0] =
      index.length < HEADER_BYTES ? [] : new Uint32Array(index.buffer, index.byteOffset, 4);
    this.#filter = index.subarray(HEADER_BYTES + count * 8);
    if (version !== VERSION || !Number.isInteger(Math.log2(this.#filter.length))) {
      throw new PustakaError("The index of the evaluation sets is damaged, or was written by another version.");
    }
    this.words = words;
    this.hasQuestions = questions === 1;
    this.#keys = new Float64Array(index.buffer, index.byteOffset + HEADER_BYTES, count);
  }

  mayOpen(opening: number): boolean {
    const bit = bitOf(opening, this.#filter);
    return (this.#filter[bit >>> 3]! & (1 << (bit & 7))) !== 0;
  }

  has(key: number): boolean {
    const keys = this.#keys;
    let low = 0;
    for (let high = keys.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (keys[middle]! < key) low = middle + 1;
      else high = middle;
    }
    return keys[low] === key;
  }
}
