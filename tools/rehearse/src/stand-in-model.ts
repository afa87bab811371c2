import { createCipheriv } from "node:crypto";
import { writeFile } from "node:fs/promises";

export interface ModelDesign {
  readonly dimensions: number;
  readonly shortestNgram: number;
  readonly longestNgram: number;
  readonly wordNgrams: number;
  readonly buckets: number;
  readonly loss: "hs" | "ns" | "softmax" | "ova";
  readonly words: readonly string[];
  /** Without `__label__`. */
  readonly labels: readonly string[];
  /** The largest output weight. The higher it is, the surer the model seems. */
  readonly outputScale: number;
}

/** That of GlotLID, OpenLID and NLLB's model, but for the words and labels. */
export const GLOTLID_DESIGN = {
  dimensions: 256,
  shortestNgram: 2,
  longestNgram: 5,
  wordNgrams: 1,
  buckets: 1_000_000,
  loss: "softmax",
  outputScale: 20,
} as const;

const LOSSES = { hs: 1, ns: 2, softmax: 3, ova: 4 };
/** A prime, so that a matrix which repeats these floats repeats no row for a long while. */
const DISTINCT_FLOATS = 4_194_301;

const int32s = (...values: number[]): Buffer => Buffer.from(new Int32Array(values).buffer);
const int64s = (...values: number[]): Buffer => Buffer.from(new BigInt64Array(values.map(BigInt)).buffer);

function* denseMatrix(rows: number, columns: number, scale: number, seed: number): Iterable<Uint8Array> {
  yield Buffer.concat([Buffer.of(0), int64s(rows, columns)]);
  const count = Math.min(rows * columns, DISTINCT_FLOATS);
  const noise = createCipheriv("aes-128-ctr", Buffer.alloc(16, seed), Buffer.alloc(16)).update(Buffer.alloc(count * 4));
  const floats = new Float32Array(count).map((_, index) => (noise.readInt32LE(index * 4) / 2 ** 31) * scale);
  for (let left = rows * columns; left > 0; left -= count) {
    yield new Uint8Array(floats.buffer, 0, Math.min(left, count) * 4);
  }
}

/** The commonest come first. Their counts decide the tree of a hierarchical softmax. */
function dictionaryEntries(names: readonly string[], kind: number): Buffer {
  const entries = Buffer.alloc(names.reduce((bytes, name) => bytes + Buffer.byteLength(name) + 10, 0));
  let offset = 0;
  for (const [index, name] of names.entries()) {
    offset += entries.write(name, offset) + 10;
    entries.writeUInt32LE(Math.ceil(1e6 / (index + 1)), offset - 9);
    entries[offset - 1] = kind;
  }
  return entries;
}

function* modelBytes(design: ModelDesign): Iterable<Uint8Array> {
  const { dimensions, wordNgrams, loss, buckets, shortestNgram, longestNgram, labels } = design;
  const words = [...new Set(["</s>", ...design.words])];
  yield int32s(793712314, 12);
  yield int32s(dimensions, 5, 1, 1, 5, wordNgrams, LOSSES[loss], 3, buckets, shortestNgram, longestNgram, 100, 0, 0);
  yield Buffer.concat([int32s(words.length + labels.length, words.length, labels.length), int64s(1e9, -1)]);
  yield dictionaryEntries(words, 0);
  yield dictionaryEntries(
    labels.map((label) => `__label__${label}`),
    1,
  );
  yield* denseMatrix(words.length + buckets, dimensions, 1, 1);
  yield* denseMatrix(labels.length, dimensions, design.outputScale, 2);
}

/** Writes a fastText classifier with seeded random weights. It knows nothing, but costs what a trained one would. */
export function writeStandInModel(path: string, design: ModelDesign): Promise<void> {
  return writeFile(path, modelBytes(design));
}
