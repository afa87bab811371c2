import { GrowingBuffer } from "../batch/growing-buffer.js";

/** The repetition or definition levels of one page, run-length encoded. */
export class Levels {
  readonly #runs = new GrowingBuffer();
  #level = 0;
  #run = 0;

  add(level: number, count: number): void {
    if (count === 0) return;
    if (level !== this.#level) this.#endRun();
    this.#level = level;
    this.#run += count;
  }

  /** Writes the levels after their length, as a page holds them, and starts again. */
  moveTo(page: GrowingBuffer): void {
    this.#endRun();
    page.appendInt32(this.#runs.length);
    page.append(this.#runs.contents());
    this.#runs.length = 0;
  }

  #endRun(): void {
    if (this.#run === 0) return;
    // The lowest bit, 0, says that the run is not bit-packed.
    this.#runs.appendVarint(this.#run * 2);
    this.#runs.appendByte(this.#level);
    this.#run = 0;
  }
}
