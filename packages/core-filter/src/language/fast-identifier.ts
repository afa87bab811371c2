import { BINARY } from "../generated/language.js";
import { instantiate, type KernelExports } from "../wasm.js";
import type { LanguageIdentifier } from "./identifier.js";
import { treeTurns } from "./label-tree.js";
import type { DenseMatrix, ModelFile } from "./model-file.js";

interface Exports extends KernelExports {
  allocate(bytes: number): number;
  setRows(rows: number, words: number): void;
  indexBuckets(pairs: number, count: number): number;
  decodeRows(pairs: number, count: number, codes: number, centroids: number, normCodes: number, norms: number): void;
  indexWords(entries: number): void;
  prepareCache(): void;
  reserveText(bytes: number): number;
  embed(length: number): void;
  setTree(outputRows: number, turns: number, labels: number): void;
  score(label: number): number;
  best(): number;
}

const DIMENSIONS = 16;
const FIRST_CAPACITY = 1 << 19;

type FastModel = ModelFile & { readonly output: DenseMatrix };

/** The design of lid.176, compressed or not. */
export function fitsFastPath(model: ModelFile): model is FastModel {
  return (
    model.version === 12 &&
    model.dimensions === DIMENSIONS &&
    model.wordNgrams === 1 &&
    model.isHierarchical &&
    model.buckets === 2_000_000 &&
    model.shortestNgram === 2 &&
    model.longestNgram === 4 &&
    model.output.kind === "dense" &&
    (model.input.kind === "dense" || model.input.partSize === 2)
  );
}

function loadModel(kernel: Exports, { input, output, labels, keptBuckets, wordCount, wordEntries }: FastModel): void {
  const copyIn = (bytes: Uint8Array | undefined): number => {
    if (!bytes) return 0;
    const address = kernel.allocate(bytes.length);
    new Uint8Array(kernel.memory.buffer).set(bytes, address);
    return address;
  };
  const pairs = copyIn(keptBuckets);
  const pairCount = keptBuckets ? keptBuckets.length / 8 : -1;
  const rows = input.kind === "dense" ? copyIn(input.values) : kernel.allocate(input.rows * DIMENSIONS * 4);
  kernel.setRows(rows, wordCount);
  if (!kernel.indexBuckets(pairs, pairCount)) throw new Error("it is damaged");
  if (input.kind === "quantized") {
    const { codes, centroids, norms } = input;
    kernel.decodeRows(
      pairs,
      pairCount,
      copyIn(codes),
      copyIn(centroids),
      copyIn(norms?.codes),
      copyIn(norms?.centroids),
    );
  }
  kernel.indexWords(copyIn(wordEntries));
  const turns = treeTurns(labels.map(({ count }) => count));
  kernel.setTree(copyIn(output.values), copyIn(new Uint8Array(turns.buffer)), labels.length);
  kernel.prepareCache();
}

/** Runs the kernel in assembly/language, which keeps the sum of each word's rows in a cache. */
export class FastIdentifier implements LanguageIdentifier {
  readonly labels: readonly string[];
  readonly #kernel = instantiate<Exports>(BINARY);
  #text: Uint8Array;

  constructor(model: FastModel) {
    this.labels = model.labels.map(({ name }) => name);
    loadModel(this.#kernel, model);
    this.#text = this.#reserve(FIRST_CAPACITY);
  }

  read(text: Uint8Array): void {
    if (text.length > this.#text.length) this.#text = this.#reserve(text.length);
    this.#text.set(text);
    this.#kernel.embed(text.length);
  }

  score(label: number): number {
    return this.#kernel.score(label);
  }

  best(): number {
    return this.#kernel.best();
  }

  #reserve(capacity: number): Uint8Array {
    const address = this.#kernel.reserveText(capacity);
    return new Uint8Array(this.#kernel.memory.buffer, address, capacity);
  }
}
