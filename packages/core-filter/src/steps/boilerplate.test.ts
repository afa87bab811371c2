// Every sample text here is model-written.
import { expect, test } from "vitest";
import { cleanerOf, INDONESIAN, PROSE } from "../texts.fixture.js";

const OTHERS_OFF = { language: false, lines: false, spam: false };
const classic = await cleanerOf("classic", OTHERS_OFF);
const refined = await cleanerOf("refined", OTHERS_OFF);
const reasonsOf = (text: string) => [classic, refined].map((cleaner) => cleaner.clean(text).verdict?.reason);
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

test.each(["\\", "\u200b", "---", "* * *", "}", "```", "|-|-|", "&nbsp;"])("lines of %j are no repeats", (spacer) => {
  expect(reasonsOf(INDONESIAN.replaceAll("\n", `\n${spacer}\n${spacer}\n`))).toEqual([undefined, undefined]);
});

test.each([..."ـーㅡ★▬＝…"])("refined keeps a text with long rules of %s", (sign) => {
  expect(reasonsOf(INDONESIAN + `\n${sign.repeat(60)}`.repeat(12))[1]).toBeUndefined();
});

test("a page that holds its article twice goes, however many short lines it has", () => {
  const page = `${INDONESIAN}\n${lines(20, (index) => `${index}`)}\n${INDONESIAN}`;
  expect(reasonsOf(page)).toEqual(["repeated_lines", "repeated_lines"]);
});

test("only refined weighs a script's letters", () => {
  expect(reasonsOf(PROSE.zh + PROSE.ja)).toEqual(["too_short", undefined]);
  expect(reasonsOf(PROSE.zh)).toEqual(["too_short", "too_short"]);
  const speech = lines(30, (index) => `“第${index}个呢？”“还没有来。”`);
  expect(reasonsOf(speech)).toEqual(["symbols", undefined]);
});

const INTRODUCTION = "# Jembatan\n\nPustaka kecil ini membaca berkas dan menulis ringkasannya.\n\n";

test.each(
  Object.entries({
    "fenced code": `\`\`\`js\n${lines(20, (index) => `f({ a: [${index}] });`)}\n\`\`\``,
    "indented constants": lines(20, (index) => `    MAX_SIZE_${index} 1`),
    "examples that begin alike": lines(9, (index) => `\`\`\`\nimport jembatan from "jembatan"\nbaca ${index}\n\`\`\``),
    badges: lines(9, (index) => `[![CI](https://a.example/${index}/-/b.svg?c=d)](https://a.example/?e=${index})`),
    "a table": `| nama | ukuran |\n| ---- | -----: |\n${lines(30, (index) => `| a | ${index} |`)}`,
    "a list of links": lines(20, (index) => `- [\`f${index}()\`](#f-${index})`),
    "long rules": lines(5, (index) => `${"=".repeat(70)}\nbagian ${index}`),
  }),
)("refined keeps documentation with %s", (_, markup) => {
  expect(reasonsOf(INTRODUCTION + markup)).toEqual([expect.any(String), undefined]);
});

test.each([
  ["symbol soup", INTRODUCTION + lines(20, (index) => `### $$$ ${index} >>> @@@ *** !!!`), "symbols"],
  ["a wall of emoji", INTRODUCTION + lines(20, () => "😀".repeat(10)), "symbols"],
  ["soup in a fence", `\`\`\`\n${"@#$% a ".repeat(40)}\n\`\`\``, "symbols"],
  ["shouting", `**${INDONESIAN.toUpperCase()}**`, "uppercase"],
  ["a menu of links", lines(30, (index) => `- [rubrik ${index}](/r/${index}/)`), "symbols"],
  ["a menu with one sentence", INTRODUCTION + lines(60, (index) => `- [rubrik ${index}](/r/${index}/)`), "symbols"],
])("refined still drops %s", (_, text, reason) => {
  expect(reasonsOf(text)).toEqual([reason, reason]);
});

test.each(["[", "![", "[a](", "<a ", "<!--", "*a", "- ", "|", " ", "-", "\n", "\t-"])(
  "gets through a long run of %j",
  (unit) => {
    expect(refined.clean(`${"!?".repeat(40_000)}\n${unit.repeat(50_000)}!`).verdict?.reason).toBe("symbols");
  },
);
