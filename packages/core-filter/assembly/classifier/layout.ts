// The fixed part of the word cache's memory. What depends on the model's dimensions follows it, and then the text.
import { MOST_LISTS, REQUEST_BYTES } from "./messages";

/** Text is taken this many words at a time. */
export const BLOCK_WORDS: usize = 256;

// Lists with an item for each word of the block.
export const WORD_STARTS: usize = 2048;
export const WORD_ENDS: usize = WORD_STARTS + BLOCK_WORDS * 4;
export const WORD_KEYS: usize = WORD_ENDS + BLOCK_WORDS * 4;
export const WORD_SETS: usize = WORD_KEYS + BLOCK_WORDS * 8;
/** The addresses of its sum and of its number of rows. One more item is for the block's word n-grams. */
export const WORD_SUMS: usize = WORD_SETS + BLOCK_WORDS * 4;
export const WORD_COUNTS: usize = WORD_SUMS + BLOCK_WORDS * 4 + 64;
/** The numbers of rows of the words that are not cached. */
export const SPARE_COUNTS: usize = WORD_COUNTS + BLOCK_WORDS * 4 + 64;

/** For each list of the request, the item that it is for. */
export const LIST_OWNERS: usize = SPARE_COUNTS + BLOCK_WORDS * 4 + 64;
export const REQUEST: usize = LIST_OWNERS + MOST_LISTS * 4;
export const REPLY: usize = REQUEST + REQUEST_BYTES;
