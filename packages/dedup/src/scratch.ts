import { randomBytes } from "node:crypto";
import { closeSync, openSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { TEMPORARY_SUFFIX } from "@pustaka/io";
import { writeAt } from "./files.js";

/** An endless array of words, all zero at first. Its start is in memory, and the rest in a temporary file. */
export class Scratch {
  readonly #memory: Uint32Array;
  readonly #path: string;
  readonly #word = new Uint32Array(1);
  #descriptor: number | undefined;

  constructor(directory: string, wordsInMemory: number) {
    this.#memory = new Uint32Array(wordsInMemory);
    this.#path = join(directory, `scratch.${randomBytes(6).toString("hex")}${TEMPORARY_SUFFIX}`);
  }

  get(position: number): number {
    return position < this.#memory.length ? this.#memory[position]! : this.read(position, this.#word)[0]!;
  }

  set(position: number, word: number): void {
    if (position < this.#memory.length) {
      this.#memory[position] = word;
      return;
    }
    this.#word[0] = word;
    this.#descriptor ??= openSync(this.#path, "w+");
    writeAt(this.#path, this.#descriptor, (position - this.#memory.length) * 4, this.#word);
  }

  /** Fills `target` with the words from `position` on. */
  read(position: number, target: Uint32Array): Uint32Array {
    const inMemory = Math.min(target.length, Math.max(0, this.#memory.length - position));
    for (let word = 0; word < inMemory; word++) target[word] = this.#memory[position + word]!;
    if (inMemory === target.length) return target;
    target.fill(0, inMemory);
    if (this.#descriptor !== undefined) {
      const start = (position + inMemory - this.#memory.length) * 4;
      readSync(this.#descriptor, target, inMemory * 4, (target.length - inMemory) * 4, start);
    }
    return target;
  }

  close(): void {
    if (this.#descriptor === undefined) return;
    closeSync(this.#descriptor);
    rmSync(this.#path, { force: true });
  }
}
