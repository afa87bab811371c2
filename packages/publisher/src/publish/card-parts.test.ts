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

test.each(["", "# Mine\n", "---\n: [\n---\n", "---\nwords\n---\n"])("a card of another make has none: %j", (card) => {
  expect(readCardParts(card, manifestOf([]))).toMatchObject({ hasOwnTitle: false, hasContact: false, languages: [] });
});
