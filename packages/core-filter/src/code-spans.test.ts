import fc from "fast-check";
import { expect, test } from "vitest";
import { codeSpans, createSpanTest } from "./code-spans.js";

const codeOf = (text: string) => codeSpans(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["Run:\n```sh\nls\n\n`a`\n```\nDone", ["```sh\nls\n\n`a`\n```"]],
  ["````md\n```\nx\n```\n````\nafter", ["````md\n```\nx\n```\n````"]],
  ["1. ~~~\n   x\n   ~~~\n2. y", ["1. ~~~\n   x\n   ~~~"]],
  ["> ```\n> x\n> ```\ny", ["> ```\n> x\n> ```"]],
  ["Cut short:\n```\nx", ["```\nx"]],
  ["Run:\n\n    a\n\n\tb\nDone", ["    a\n\n\tb"]],
  ["## Use\n    a", ["    a"]],
  ["Write `a` or ``b ` c`` or ```d```.", ["`a`", "``b ` c``", "```d```"]],
  ["[CODE=py]a\n[b]x[/b][/code] and <pre class='x'><code>y</code></pre>", ["a\n[b]x[/b]", "<code>y</code>"]],
  ["`[code]` opens and `[/code]` closes", ["`[code]`", "`[/code]`"]],
  ["One\n~~~~~~\nTwo", []],
  ["A line\n    that goes on", []],
  ["Hari Jum`at membaca Qur`an", []],
  ["A lone ` here\nand ` here, [code] too", []],
])("finds the code of %j", (text, code) => {
  expect(codeOf(text)).toEqual(code);
});

test("spans are in order and apart, and the test of an index agrees with them", () => {
  const piece = fc.constantFrom("a", " ", "\n", "\n\n", "    ", "`", "```", "~~~", "[code]", "[/code]", "# ");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const text = pieces.join("");
      const spans = codeSpans(text);
      const edges = spans.flatMap(({ start, end }) => [start, end]);
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      const isCode = createSpanTest(spans);
      expect([...text].filter((_, index) => isCode(index)).join("")).toBe(codeOf(text).join(""));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(["[code]", "<pre>", " ", "\n", "> ", "~", "#\n"])("gets through a long run of %j", (unit) => {
  expect(codeSpans(`a\n${unit.repeat(100_000)}`)).toEqual([]);
});
