import { Reasons } from "@pustaka/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cardOf, filesOfCard, manifestOf, sourceEntry } from "./manifest.fixture.js";

const { ledger } = sourceEntry("news");
const standard = new Reasons().all;
const copies = standard.findIndex(({ name }) => name === "duplicate");
const withOwn = (name, own, dropped) =>
  sourceEntry(name, {
    reasons: [...standard.slice(0, copies), { code: 128, ...own }, ...standard.slice(copies)],
    ledger: { ...ledger, read: 100, kept: 90, dropped },
  });

/** The rows of the funnel's tables, as a label and its figures. */
function stagesIn(card) {
  const rows = [...card.matchAll(/^\| ((?:\*\*|[−+] )[^|]+) \| ([\d, |]+) \|$/gm)];
  return rows.map(([, label, cells]) => [label, ...cells.replaceAll(",", "").split(" | ").map(Number)]);
}

test("a source's own reasons stand where they are tried, in their own words, beside translated standard ones", () => {
  const sources = [
    withOwn("a", { name: "promo", meaning: "Sells <b> & more" }, { duplicate: 3, promo: 7 }),
    withOwn("b", { name: "constructor", meaning: "Builds houses" }, { too_short: 10 }),
  ];
  const [card, chart] = filesOfCard(manifestOf(sources), { languages: ["tr"] });
  expect(stagesIn(card.content)).toEqual([
    ["**Okunan**", 100, 100, 200],
    ["− Çok kısa", 0, 10, 10],
    ["− Sells &lt;b&gt; &amp; more (`promo`)", 7, 0, 7],
    ["− Mükerrer", 3, 0, 3],
    ["**Yayımlanan**", 90, 90, 180],
  ]);
  expect(chart.content).toContain(">Sells &#60;b&#62; &#38; more</text>");
});

test("two sources that give one name different meanings get a row each", () => {
  const sources = ["Loans", "Casinos"].map((meaning) => withOwn(meaning, { name: "ad", meaning }, { ad: 10 }));
  expect(stagesIn(cardOf(manifestOf(sources))).slice(1, -1)).toEqual([
    ["− Loans (`ad`)", 10, 0, 10],
    ["− Casinos (`ad`)", 0, 10, 10],
  ]);
});

test("the chart shortens a long reason, and holds no character that XML forbids", () => {
  const source = withOwn("a", { name: "long", meaning: `\u0001\ud800${"kata ".repeat(400)}` }, { long: 10 });
  expect(filesOfCard(manifestOf([source]))[1].content).toMatch(/>\ufffd\ufffd(kata ){8,11}\w*…</);
});

test("a top-up does not call the pages that it had published before duplicates", () => {
  const topUp = sourceEntry("yargitay", {
    years: [1998, 2024],
    ledger: {
      ...{ ...ledger, read: 150, kept: 108, dropped: { duplicate: 42 }, superseded: 40 },
      ...{ crawl: { declared: 95, neverListed: 4, givenUp: 1 }, tallies: { downloaded: 50, imported: 100 } },
    },
  });
  const card = cardOf(manifestOf([topUp]));
  expect(stagesIn(card)).toEqual([
    ["**Declared by the source**", 95],
    ["− Never listed", 4],
    ["− Given up after retries", 1],
    ["− Held already, or not fetched yet", 40],
    ["**Downloaded**", 50],
    ["+ Carried over", 100],
    ["− Counted twice above (the same id)", 40],
    ["**Read**", 110],
    ["**Read**", 110],
    ["− Duplicate", 2],
    ["**Published**", 108],
  ]);
  expect(card).toContain("| `yargitay` | 1998–2024 | 108 |");
});

test("every bold row of the funnel is the sum of the rows above it", () => {
  const source = fc.tuple(fc.boolean(), fc.array(fc.nat(3), { minLength: 8, maxLength: 8 }));
  const property = fc.property(fc.array(source, { minLength: 1, maxLength: 3 }), (given) => {
    const sources = given.map(([isCrawled, [kept, junk, copies, superseded, imported, ...totals]], place) => {
      const read = kept + junk + copies + superseded;
      const crawl = { declared: totals[0], neverListed: totals[1], givenUp: totals[2] };
      const dropped = { junk_page: junk, duplicate: copies + superseded };
      const more = isCrawled && { crawl, tallies: { imported: Math.min(read, imported) } };
      return sourceEntry(`s${place}`, { ledger: { ...ledger, read, kept, dropped, superseded, ...more } });
    });
    for (const table of cardOf(manifestOf(sources)).split("\n\n")) {
      let sums: number[] | undefined;
      for (const [label, ...rows] of stagesIn(table)) {
        const sign = { "−": -1, "+": 1 }[label[0]];
        if (sums && !sign) expect(rows).toEqual(sums);
        sums = sign ? sums.map((sum, column) => sum + sign * rows[column]) : rows;
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
