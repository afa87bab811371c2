/** A list of 32-bit words that grows as it is filled. */
export class WordList {
  #words = new Uint32Array(256);
  length = 0;

  push(word: number): void {
    if (this.length === this.#words.length) this.#grow(this.length + 1);
    this.#words[this.length++] = word;
  }

  append(words: Uint32Array, at: number, count: number): void {
    for (let word = 0; word < count; word++) this.push(words[at + word]!);
  }

  /** Adds `count` words and returns them for the caller to fill. */
  extend(count: number): Uint32Array {
    if (this.length + count > this.#words.length) this.#grow(this.length + count);
    this.length += count;
    return this.#words.subarray(this.length - count, this.length);
  }

  /** Valid until the list next changes. */
  view(): Uint32Array {
    return this.#words.subarray(0, this.length);
  }

  #grow(needed: number): void {
    const larger = new Uint32Array(Math.max(needed, this.#words.length * 2));
    larger.set(this.#words);
    this.#words = larger;
  }
}

export class Bits {
  readonly #bytes: Uint8Array;

  constructor(size: number) {
    this.#bytes = new Uint8Array(Math.ceil(size / 8));
  }

  has(position: number): boolean {
    return (this.#bytes[position >>> 3]! & (1 << (position & 7))) !== 0;
  }

  add(position: number): void {
    this.#bytes[position >>> 3]! |= 1 << (position & 7);
  }

  delete(position: number): void {
    this.#bytes[position >>> 3]! &= ~(1 << (position & 7));
  }
}

/** Spreads every bit of three words over one. Bands of a signature are not as even as a hash is. */
export function mix(first: number, second: number, third: number): number {
  let hash = Math.imul(first, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ second, 0x85ebca77);
  hash = Math.imul(hash ^ (hash >>> 13) ^ third, 0xc2b2ae3d);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Which of `shares` equal ranges of 32-bit values holds `hash`. */
export function shareOf(hash: number, shares: number): number {
  return Math.floor(hash * 2 ** -32 * shares);
}
