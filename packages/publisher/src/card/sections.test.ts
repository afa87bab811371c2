import { STANDARD_COLUMNS } from "@pustaka/core";
import { resolveFilters } from "@pustaka/core-filter";
import { CARD_LANGUAGES } from "@pustaka/dataset";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { readCardParts } from "../publish/card-parts.js";
import { cardForRepository } from "./index.js";
import { cardOf, manifestOf, NO_NEEDS, sourceEntry } from "./manifest.fixture.js";

const news = sourceEntry("news");
const withFacts = (name, facts, more = {}) => sourceEntry(name, { facts: { ...news.facts, ...facts }, ...more });
const withMethod = (name, method, more = {}) => sourceEntry(name, { method: { ...news.method, ...method }, ...more });
const sectionOf = (card, heading) => card.split(`## ${heading}\n\n`)[1].split("\n\n## ")[0];
const from = (...origins) => ({ inputs: origins.map((origin) => ({ ...news.inputs[0], origin })) });

describe("sources", () => {
  test.each([
    [{}, {}, "supplied by the dataset's author"],
    [{}, from("https://data.example/a.jsonl"), "`data.example`"],
    [{}, from("http://10.0.0.7:8080/a", "http://nas/a", "http://x.corp/a"), "supplied by the dataset's author"],
    [
      {},
      from("hf://datasets/org/web/a", "hf://datasets/org/web/b"),
      "[org/web](https://huggingface.co/datasets/org/web)",
    ],
    [{ homepage: "https://kabar.example/" }, {}, "[kabar.example](https://kabar.example/)"],
    [{ title: "Kabar", homepage: "https://kabar.example/" }, {}, "[Kabar](https://kabar.example/)"],
  ])("files with %j and %j have the upstream %s", (facts, inputs, upstream) => {
    expect(cardOf(manifestOf([withFacts("news", facts, inputs)]))).toContain(
      `| \`news\` | ${upstream} | \`cc-by-4.0\` |`,
    );
  });

  test("a description and a column's meaning are in the section's language, or else in English", () => {
    const description = { en: "Daily news.", tr: "Günlük haberler." };
    const columns = [...STANDARD_COLUMNS, { name: "desk", type: "string", description: { en: "Desk", tr: "Masa" } }];
    const manifest = manifestOf([withFacts("news", { description }, { columns })]);
    const [turkish, korean] = ["tr", "ko"].map((language) => cardOf(manifest, { languages: [language] }));
    expect(turkish).toMatch(/`news`: Günlük haberler\..*\| Temizlenmiş metin \|.*\| `desk` \| `string` \| Masa \|/s);
    expect(korean).toMatch(/`news`: Daily news\..*\| 정제된 텍스트 \|.*\| `desk` \| `string` \| Desk \|/s);
  });

  test("a citation keeps its lines, and stands once in a card of two languages", () => {
    const citation = "@misc{kabar,\n  title = {Kabar \\& Co}\n}";
    const sources = ["a", "b"].map((name) => withFacts(name, { citation }));
    const card = cardOf(manifestOf(sources), { languages: ["id", "en"] });
    expect(card.split(`\`a\`, \`b\`:\n\n\`\`\`bibtex\n${citation}\n\`\`\``)).toHaveLength(2);
    expect(card).toContain("[Mengutip sumber](#mengutip-sumber)");
  });

  test("a source's words are not taken for the card's own when it is published", () => {
    const citation = "<!-- example: verify -->\n```sh\npustaka verify .\n```\n\nQuestions and removal requests: x";
    const manifest = manifestOf([
      withFacts("news", { citation, description: "One.\n\nQuestions and removal requests: x" }),
    ]);
    const card = cardOf(manifest);
    expect(readCardParts(card, manifest)).toMatchObject({ hasContact: false, markdowns: 0, descriptions: 0 });
    expect(cardForRepository(card, manifest, "me/x")).toBe(cardOf(manifest, { repo: "me/x" }));
  });
});

describe("the method", () => {
  const length = (min) => ({ preset: "none", filters: resolveFilters("none", { length: { min } }), mask: false });

  test("states each rule once, and under it only what differs", () => {
    const steps = [
      { name: "no-promos", key: "", description: "Drops adverts." },
      { name: "quiet", key: "" },
    ];
    const sources = [
      withMethod("a", length(50)),
      withMethod("b", { ...length(200), steps }),
      withMethod("c", length(200)),
      withMethod("d", { ...length(200), filters: resolveFilters("none") }),
    ];
    expect(sectionOf(cardOf(manifestOf(sources)), "Method").split("\n")).toEqual([
      "A rule holds for every source, unless it names some.",
      "",
      "- Text is normalised to NFC, with LF line ends and no control characters. Empty rows are dropped.",
      "- A document has from 200 to 300,000 characters. (Not for `d`.)",
      "  - For `a`: A document has from 50 to 300,000 characters.",
      "- For `b`: Drops adverts. (`no-promos`)",
      "- For `b`: The step `quiet` is applied.",
      "- Nothing is masked.",
      "- Of identical texts the first is kept, with the sources in the order of the tables.",
    ]);
  });

  test("calls neither limit the general one where as many sources have each", () => {
    const card = cardOf(manifestOf([withMethod("a", length(50)), withMethod("b", length(9))]));
    expect(card).toContain(
      "\n- For `a`: A document has from 50 to 300,000 characters.\n- For `b`: A document has from 9 to",
    );
  });

  test("tells a filter that it has no wording for in the filter's own words, where it runs", () => {
    const filterDescriptions = { repetition: "Drops texts that repeat themselves.", length: "Keeps some." };
    const card = cardOf(manifestOf([withMethod("a", { ...length(1), filterDescriptions })]));
    expect(card).toContain("- Drops texts that repeat themselves. (`repetition`)\n- A document has from 1 to");
  });

  test("claims the rules that need words only for the languages that they ran for", () => {
    const methodOf = (method) =>
      cardOf(manifestOf([withMethod("a", { preset: "refined", filters: resolveFilters("refined"), ...method })]));
    const none = methodOf({ language: "tr", ruleLanguages: { furniture: [], spam: [] } });
    expect(none).toContain("Forum tags");
    expect(none).not.toMatch(/Menus|Gambling promotion/);
    const some = methodOf({ languages: ["id", "en", "jv"], ruleLanguages: { furniture: ["id", "en"], spam: ["id"] } });
    expect(some).toContain("removed first. (Only in documents in `id`, `en`.)");
    expect(some).toContain("4 or more. (Only in documents in `id`.)");
    // The first release ran them for every language, and recorded no list.
    expect(methodOf({ language: "tr" })).toMatch(/Menus.*first\.\n[\s\S]*Gambling promotion.*more\.\n/);
  });

  test("credits the Indonesian corpus last, and only where its preset is used", () => {
    expect(sectionOf(cardOf(manifestOf([news])), "Method")).toMatch(/\n\n[^\n]*MEA Ecosystem\.$/);
    expect(cardOf(manifestOf([withMethod("a", length(1))]))).not.toContain("MEA");
  });
});

describe("with learning, a reference and a sample", () => {
  const learned = [{ step: "frequent", sample: { rows: 1200, bytes: 3e6 } }];
  const references = [
    { name: "old", rows: 9000, displaced: { a: { duplicate: 4, near_duplicate: 3 } }, partial: true },
  ];
  const crawl = { declared: 1, neverListed: 0, givenUp: 0 };
  const sources = [
    sourceEntry("a", { learned, limit: 50, sampled: true }),
    withMethod("b", { dedup: "keyed", mask: false }, { ledger: { ...news.ledger, crawl } }),
  ];
  const manifest = manifestOf(sources, { references });
  const lacking = { files: ["./a.jsonl"], packages: ["a-step"], blanks: ["steps.0.options.key"], inexact: ["b"] };
  const needs = { ...NO_NEEDS, ...lacking, lacksBlocks: true };

  test.each([
    "At most 50 rows were drawn from across each of these sources: `a`.",
    "The step `frequent` learned from a sample of `a` (rows: 1,200; text: 3 MB).",
    "(rows compared with: 9,000). Copies of its rows were left out, and count among the duplicates: 7. This trial",
    "beside the recipe: `a.jsonl`.",
    "installed beside the recipe: `a-step`.",
    "says `FILL_IN`: `steps.0.options.key`.",
    "--out ../korpus-rebuild/out --sample 50 --only a\n",
    "pustaka crawl ../korpus-rebuild/recipe.yaml --out ../korpus-rebuild/out --only b\n",
  ])("the card says %j", (words) => {
    expect(cardOf(manifest, { needs })).toContain(words);
  });

  test.each(CARD_LANGUAGES)("no placeholder shows in %s", (language) => {
    const body = cardOf(manifest, { needs, languages: [language] }).split("\n---\n")[1];
    expect(marked.parse(body)).not.toMatch(/\{\w+\}|\*\*|undefined|NaN|\[object/);
  });
});

describe("masking", () => {
  const masking = { version: 2, languages: ["id"], regions: ["ID", "MY"] };

  test("lists what was masked, with the regions, and what was not", () => {
    const card = cardOf(manifestOf([withMethod("news", { masking })]));
    for (const words of ["numbers of `ID`, `MY` (`[TELEPON]`)", "IBANs (`[IBAN]`)", "(`[SECRET]`). Not masked: names"])
      expect(card).toContain(words);
  });

  test("claims no more than the first rules did for a source that they masked", () => {
    const card = cardOf(manifestOf([withMethod("news", { language: "jv" })]));
    expect(card).toContain("phone numbers that start with + (`[PHONE]`); payment card numbers (`[CARD]`). An earlier");
    expect(card).not.toMatch(/\[(?:SECRET|NIK|IBAN)\]|national phone/);
  });
});
