// Every sample text here is model-written.
import fc from "fast-check";
import { expect, test } from "vitest";
import { shareOfRepeatedPhrases } from "../repeated-phrases.js";
import { cleanerOf, INDONESIAN, PROSE, SLANG } from "../texts.fixture.js";

const cleaner = await cleanerOf("none", { repeats: true });
const reasonOf = (text: string) => cleaner.clean(text).verdict?.reason;
const OPENING = `${INDONESIAN.replaceAll("\n", " ")} `;
const times = (count: number, phrase: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => phrase(index + 1)).join("");

const DEGENERATE = {
  ...Object.fromEntries(
    Object.entries(PROSE).map(([code, sentence]) => [`a sentence in ${code}`, sentence.repeat(12)]),
  ),
  "a paragraph": `${SLANG} `.repeat(10),
  "a word": "murah ".repeat(80),
  "a word with commas": "murah, ".repeat(80),
  "a word in changing case": times(80, (index) => (index % 3 ? "beli " : "BELI! ")),
  "one letter": "a".repeat(400),
  "two letters": "ab".repeat(200),
  "one Chinese character": "的".repeat(300),
  digits: "123".repeat(150),
  "a phrase that repeats within itself": times(12, () => `${"sangat ".repeat(5)}bagus sekali. `),
  "a sentence with a formula": "The answer to this is x = 5. ".repeat(20),
  "a sentence before a tag or a tab": "Beli sepatu di sini.<br>Beli sepatu di sini.\t".repeat(12),
  "a long sentence, a few times": `${PROSE.de} ${PROSE.ru} `.repeat(6),
  "a quotation": '"Saya tidak tahu," katanya. '.repeat(20),
  "an aside in brackets": "[Musik] ".repeat(60),
  "a counter": times(40, (index) => `Ini kalimat nomor ${index} di halaman ini. `),
  "a counter on a word": times(120, (index) => `kata${index} `),
  "a countdown": times(40, (index) => `Tinggal ${100 - index} botol lagi. `),
  "a counter in Thai digits": times(40, (index) => `ข้อที่${index.toLocaleString("th-u-nu-thai")}สินค้าราคาถูก`),
  "a counter in Chinese numerals": times(40, (index) => `第${index.toLocaleString("zh-u-nu-hanidec")}个产品非常好。`),
};

test.each(Object.entries(DEGENERATE))("drops %s over and over, alone or beside ordinary text", (_, text) => {
  for (const whole of [text, OPENING + text, `${text}\n${INDONESIAN}`])
    expect(reasonOf(whole)).toBe("repeated_phrases");
});

test("an indented paragraph is not code", () => {
  expect(reasonOf(`${OPENING}\n\n\t${PROSE.de.repeat(12)}`)).toBe("repeated_phrases");
});

test("drops a text that is nothing but a few copies", () => {
  expect(reasonOf(`${PROSE.de} `.repeat(6))).toBe("repeated_phrases");
  expect(reasonOf(times(20, (index) => `${"kami sayang pelanggan ".repeat(6)}${index * 7}\n`))).toBe(
    "repeated_phrases",
  );
  expect(reasonOf("ya ".repeat(70))).toBe("repeated_phrases");
});

test.each(
  Object.entries({
    "a chorus": "Pulanglah sayang, malam sudah larut. ".repeat(8),
    laughter: `${"wk".repeat(40)} lucu banget ${"ha".repeat(50)}`,
    "Chinese laughter": "哈".repeat(80),
    "a rule of dashes": "-".repeat(900),
    "a row of a table": `\n|${" tersedia |".repeat(60)}\n`,
    "cells between tabs": "tersedia\t".repeat(60),
    "a table on one line": times(40, (index) => `Tahun ${1980 + index} panen ${(index * 37) % 101} ton `),
    "a row of zeros": "0 ".repeat(400),
    "fenced code": `\n\`\`\`\n${"nop ".repeat(900)}\n\`\`\``,
    "an array": `const flags = [${"false, ".repeat(90)}];`,
    bytes: "0x00, ".repeat(120),
    statements: times(40, (index) => `a[${index}] = b[${index}]; `),
    "articles of a law": times(60, (index) => `Pasal ${index} Cukup jelas. `),
    "a numbered list": times(16, (index) => `Kamar ${index} masih kosong. `),
  }),
)("keeps %s", (_, text) => {
  expect(reasonOf(OPENING + text)).toBeUndefined();
});

test("leaves repeated lines to their own rule", () => {
  expect(reasonOf(`${PROSE.de}\n`.repeat(50))).toBeUndefined();
});

test("the kernel's quick look misses no text that is well over the limit", () => {
  const words = [...SLANG.split(" "), ...PROSE.zh, ...PROSE.ru.split(" "), "ไม่", "2020"];
  const phrase = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 30, size: "max" });
  const agrees = (parts, copies, cut) => {
    const text = OPENING.slice(0, cut) + `${parts.join(" ")} `.repeat(copies) + OPENING.slice(cut);
    fc.pre(shareOfRepeatedPhrases(text, text) > 0.4);
    expect(reasonOf(text)).toBe("repeated_phrases");
  };
  fc.assert(fc.property(phrase, fc.integer({ min: 5, max: 80 }), fc.nat(400), agrees), { seed: 1, numRuns: 200 });
});
