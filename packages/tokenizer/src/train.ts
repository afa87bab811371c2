import { type Text, UsageError } from "@pustaka/core";
import { learnMerges } from "./learn-merges.js";
import { formatTokenizer, SMALLEST_VOCABULARY } from "./model.js";
import { WordCounts } from "./word-counts.js";

/** Raise it when the same texts give another tokenizer, or other files of word counts. */
export const TRAINING_VERSION = 2;

export interface TrainingOptions {
  /** Default: 64,000. */
  readonly vocabSize?: number | undefined;
  /** When the distinct words pass this many bytes, the rarest are forgotten. */
  readonly distinctBytes?: number | undefined;
}

export interface TrainedTokenizer {
  /** The content of tokenizer.json. */
  readonly json: string;
  /** Less than was asked where the texts have too few pieces in common. */
  readonly vocabSize: number;
}

/** Trains a byte-level BPE on all of the texts, each of which is a document. The same texts in the same order give the same bytes. */
export async function trainTokenizer(
  texts: AsyncIterable<Text> | Iterable<Text>,
  { vocabSize = 64_000, distinctBytes }: TrainingOptions = {},
): Promise<TrainedTokenizer> {
  if (!Number.isInteger(vocabSize) || vocabSize < SMALLEST_VOCABULARY) {
    throw new UsageError(`A vocabulary of ${vocabSize} cannot hold the special tokens and the 256 bytes.`, {
      hint: `Ask for a whole number, ${SMALLEST_VOCABULARY} or more.`,
    });
  }
  const words = new WordCounts(distinctBytes);
  for await (const text of texts) words.addText(text);
  return trainOnCounts(words, vocabSize);
}

export function trainOnCounts(words: WordCounts, vocabSize: number): TrainedTokenizer {
  const model = learnMerges(words.entries(), vocabSize);
  return { json: formatTokenizer(model), vocabSize: model.tokens.length };
}
