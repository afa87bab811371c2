import { CARD_LANGUAGES } from "@pustaka/dataset";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cardOf, emptySource, manifestOf, sourceEntry } from "../card/manifest.fixture.js";
import { plannedCardParts, readCardParts } from "./card-parts.js";

const text = fc.constantFrom(
  "",
  "Plain",
  "Two\n\nparagraphs",
  "# Heading\n\n> Quote",
  "## Citation\n\n```\ncite\n```\n",
);
const translated = fc.oneof(text, fc.dictionary(fc.constantFrom(...CARD_LANGUAGES), text));
const settings = fc.record(
  {
    title: fc.constantFrom("korpus", "My: *Corpus*", "2024"),
    description: translated,
    markdown: translated,
    contact: fc.constantFrom("takedown@example.org", "<see the website>"),
    license: fc.constantFrom("MIT", "Our own terms", "other"),
    defaultConfig: fc.constantFrom("default", "all"),
    languages: fc.shuffledSubarray([...CARD_LANGUAGES], { minLength: 1 }),
  },
  { requiredKeys: [] },
);
const manifests = fc.constantFrom(
  manifestOf([sourceEntry("news")]),
  manifestOf([sourceEntry("news", { limit: 10 }), emptySource("web", "awaiting_access")], { language: "sw" }),
  manifestOf([emptySource("web", "complete")]),
);

test("a card gives back the parts that its settings asked for", () => {
  fc.assert(
    fc.property(manifests, settings, (manifest, given) => {
      const card = cardOf(manifest, { languages: undefined, ...given });
      expect(readCardParts(card, manifest)).toEqual(plannedCardParts(manifest, given));
    }),
    { seed: 1 },
  );
});

// Cards on the Hub have these sentences. A card that is worded otherwise must not stop them from being read.
test.each([
  ["id", "Dataset ini berisi 2 dokumen dengan 9 karakter. Sumber: `a`.", "Pertanyaan dan permintaan penghapusan: x"],
  ["en", "This dataset holds 2 documents with 9 characters. Sources: `a`.", "Questions and removal requests: x"],
  ["ja", "このデータセットには 2 件の文書（9 文字）が含まれます。ソース: `a`。", "お問い合わせ・削除依頼: x"],
  ["zh", "本数据集包含 2 篇文档，共 9 个字符。来源：`a`。", "咨询与删除请求：x"],
  ["ko", "이 데이터셋에는 문서 2건, 총 9자가 들어 있습니다. 출처: `a`.", "문의 및 삭제 요청: x"],
  ["tr", "Bu veri kümesinde toplam 9 karakterlik 2 belge bulunur. Kaynaklar: `a`.", "Sorular ve kaldırma talepleri: x"],
])("a published card in %s shows its section and its contact", (language, summary, contact) => {
  const parts = readCardParts(["# korpus", summary, contact].join("\n\n"), manifestOf([]));
  expect(parts).toMatchObject({ languages: [language], hasContact: true });
});

test.each(["", "# Mine\n", "---\n: [\n---\n", "---\nwords\n---\n"])("a card of another make has none: %j", (card) => {
  expect(readCardParts(card, manifestOf([]))).toMatchObject({ hasOwnTitle: false, hasContact: false, languages: [] });
});
