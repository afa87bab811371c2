import { CARD_PATH, type Manifest, TOKENIZER_PATH } from "@pustaka/dataset";
import { CHART_PATH } from "../card/funnel-chart.js";
import type { Findings } from "./source-check.js";

/** Checksums cannot show that a file has gone from the manifest too, but the rest of the manifest can. */
export function finishFindings({ files, tokenizer, sources }: Manifest): Required<Findings> {
  const lists = (path: string): boolean => files.some((file) => file.path === path);
  const hadTokenizer = tokenizer !== undefined || sources.some(({ ledger }) => ledger.tokens !== undefined);
  const hadCard = files.some(({ path }) => path === CHART_PATH);
  const problems: string[] = [];
  const notes: string[] = [];
  if (hadTokenizer && !lists(TOKENIZER_PATH)) problems.push(`Tokens were counted, but ${TOKENIZER_PATH} is gone.`);
  if (!lists(CARD_PATH)) {
    if (hadCard) problems.push(`The card's chart is there, but ${CARD_PATH} is gone.`);
    else notes.push("The dataset has no card, so `datasets` cannot load it by name. `pustaka build` writes one.");
  }
  return { problems, notes };
}
