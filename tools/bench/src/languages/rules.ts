import { createCleaner, type FilterSettings, normalize, resolveFilters } from "@pustaka/core-filter";
import { marked } from "marked";
import { median, NEWS_FILES, percent, printTable, readSample } from "../support/index.js";
import { groupByCampaign, isHeldOut } from "./campaigns.js";
import { readReadmes } from "./readmes.js";

const INDOSUM = "id/news_indosum.jsonl.gz";
const TWEETS = "id/social_threads.jsonl.gz";
const INDONESIAN = {
  "Clean news (IndoSum)": [INDOSUM],
  "All news": NEWS_FILES,
  Wikipedia: ["id/wiki_paragraphs.jsonl.gz", "id/wiki_articles.jsonl.gz"],
  "Tweet threads": [TWEETS],
  Reviews: ["id/reviews_smsa.jsonl.gz"],
  "Kaskus posts": ["id/forum_kaskus.jsonl.gz"],
  "Web pages": ["id/web_hplt.jsonl.gz"],
};
/** A campaign with fewer comments says little by itself. */
const FEWEST_COMMENTS = 10;

type Clean = (text: string) => { readonly text: string; readonly reason: string | undefined };

async function cleanerOf(language: string, filters: FilterSettings, mask = false): Promise<Clean> {
  const cleaner = await createCleaner({ language, filters, mask });
  return (given) => {
    const { text, verdict } = cleaner.clean(given);
    return { text: Buffer.from(text).toString(), reason: verdict?.reason };
  };
}

function countOf<Item>(items: readonly Item[], holds: (item: Item) => unknown): number {
  return items.filter(holds).length;
}

function measureCampaigns(spam: Clean): void {
  const campaigns = [...groupByCampaign(readSample("id/spam_gambling_comments.jsonl.gz"), readSample(TWEETS, INDOSUM))];
  const parts: Record<string, (site: string) => boolean> = {
    "Campaigns held out of tuning": isHeldOut,
    "The other campaigns": (site) => site !== "" && !isHeldOut(site),
    "No site found": (site) => site === "",
    All: () => true,
  };
  const table = Object.entries(parts).map(([name, belongs]) => {
    const some = campaigns.filter(([site]) => belongs(site));
    const caught = (comments: readonly { text: string }[]): number =>
      countOf(comments, ({ text }) => spam(text).reason);
    const all = some.flatMap(([, comments]) => comments);
    const shares = some
      .filter(([site, comments]) => site !== "" && comments.length >= FEWEST_COMMENTS)
      .map(([, comments]) => caught(comments) / comments.length);
    const spread =
      shares.length > 0 ? [median(shares), Math.min(...shares)].map((share) => percent(share, 1)) : ["", ""];
    return [name, countOf(some, ([site]) => site), all.length, percent(caught(all), all.length), ...spread];
  });
  printTable(["Gambling comments", "Sites", "Comments", "Caught", "Median campaign", "Worst campaign"], table);
}

async function measureIndonesian(spam: Clean): Promise<void> {
  const presets = [await cleanerOf("id", resolveFilters("classic")), await cleanerOf("id", resolveFilters("refined"))];
  const table = Object.entries(INDONESIAN).map(([name, files]) => {
    const texts = readSample(...files).map(({ text }) => text);
    const kept = presets.map((clean) =>
      percent(
        countOf(texts, (text) => !clean(text).reason),
        texts.length,
      ),
    );
    return [name, texts.length, ...kept, countOf(texts, (text) => spam(text).reason === "spam")];
  });
  printTable(["Indonesian", "Documents", "Kept by classic", "Kept by refined", "Taken for spam"], table);
}

/** By a Markdown parser, and not by the rules' own account of where code is. */
function codeBlocksOf(markdown: string): string[] {
  const blocks: string[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "code") blocks.push(token.text);
  });
  return blocks;
}

async function measureMarkdown(): Promise<void> {
  // The others, such as README.ja.md, are translations.
  const readmes = [...readReadmes()].filter(([, name]) => /readme\.md$/i.test(name)).map(([text]) => normalize(text));
  const refined = resolveFilters("refined");
  const [masked, unmasked] = [await cleanerOf("en", refined, true), await cleanerOf("en", refined)];
  const kept = readmes.filter((text) => !masked(text).reason);
  const changedBlocks = (clean: Clean): number =>
    kept.flatMap((text) => {
      const cleaned = clean(text).text;
      if (cleaned === text) return [];
      const after = new Set(codeBlocksOf(cleaned));
      return codeBlocksOf(text).filter((block) => !after.has(block));
    }).length;
  const byFilters = changedBlocks(unmasked);
  const [short, blocks] = [countOf(readmes, (text) => masked(text).reason === "too_short"), kept.flatMap(codeBlocksOf)];
  printTable(
    ["Under the whole default", "Documents", "Kept", "Too short", "Code blocks", "Masked", "Otherwise changed"],
    [
      [
        "English READMEs",
        readmes.length,
        percent(kept.length, readmes.length),
        short,
        blocks.length,
        changedBlocks(masked) - byFilters,
        byFilters,
      ],
    ],
  );
}

/** Text that has no furniture and no forum tags should come out of line cleaning as it went in. */
async function measureLineCleaning(): Promise<void> {
  const filters = resolveFilters("none", { lines: true });
  const readmes = [...readReadmes().keys()];
  const samples: Record<string, readonly { text: string; lang?: string }[]> = {
    "READMEs, as English": readmes.map((text) => ({ text, lang: "en" })),
    "READMEs, as Indonesian": readmes.map((text) => ({ text, lang: "id" })),
    "News in every language": readSample("languages/ntrex.jsonl.gz"),
  };
  const cleaners = new Map<string, Clean>();
  for (const { lang } of Object.values(samples).flat()) {
    if (!cleaners.has(lang!)) cleaners.set(lang!, await cleanerOf(lang!, filters));
  }
  const table = Object.entries(samples).map(([name, rows]) => [
    name,
    rows.length,
    countOf(rows, ({ text, lang }) => cleaners.get(lang!)!(text).text !== normalize(text)),
  ]);
  printTable(["Line cleaning", "Documents", "Changed"], table);
}

export async function measure(): Promise<void> {
  const spam = await cleanerOf("id", resolveFilters("none", { spam: true }));
  measureCampaigns(spam);
  await measureIndonesian(spam);
  await measureMarkdown();
  await measureLineCleaning();
}
