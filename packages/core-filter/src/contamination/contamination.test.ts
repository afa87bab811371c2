import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createCleaner } from "../cleaner.js";
import { resolveFilters } from "../settings.js";
import { cleanerOf, PROSE } from "../texts.fixture.js";
import { buildContaminationIndex, createContaminationCounter } from "./index.js";

async function counter(items, words?: number) {
  const count = createContaminationCounter(await buildContaminationIndex(items, { words }));
  return (text: string) => count(Buffer.from(text));
}

// Model-written.
const QUESTION = "Jika anak-anak membeli tiga buah apel pada hari Jum'at, berapa sisa uang mereka di kafé?";

test("finds 13 shared words whatever their case, accents, punctuation and spacing, and not 12", async () => {
  const count = await counter([QUESTION]);
  expect(count("Soal: MEMBELI tiga\n\nbuah  “apel” pada hari jumat - berapa sisa uang mereka di kafe. Jawab!")).toBe(1);
  expect(count("Soal: tiga buah apel pada hari Jum'at, berapa sisa uang mereka di kafé? Jawab!")).toBe(0);
  expect(count(QUESTION)).toBe(4);
});

test("Turkish capitals match their small letters", async () => {
  const count = await counter(["ışık için izmir"], 3);
  expect([count("IŞIK İÇİN İZMİR"), count("ışık için ankara")]).toEqual([1, 0]);
});

test.each(["zh", "ja", "th", "bo"])(
  "finds a sentence in %s however it is spaced, and not a phrase of it",
  async (code) => {
    const sentence = PROSE[code];
    const count = await counter([sentence]);
    const neighbour = sentence.slice(0, 3);
    expect(count(`${neighbour}${sentence.replaceAll(" ", "")}${neighbour}`)).toBeGreaterThan(0);
    expect(count([...sentence].join("\u200b"))).toBeGreaterThan(0);
    expect(count(sentence.slice(0, sentence.length * 0.4))).toBe(0);
  },
);

test.each([
  ["the first office on Straße", "the ﬁrst oﬃce on STRASSE"],
  ["عدد سكان العاصمة 250 ألف", "عدد سكان العاصـــمة ٢٥٠ ألف"],
  ["리마 키토 라파스 보고타", "①리마 ②키토 ③라파스 ④보고타"],
])("finds %j however it is typeset", async (item, typeset) => {
  expect((await counter([item], 4))(typeset)).toBeGreaterThan(0);
});

test("a long loanword is not a passage", async () => {
  const count = await counter([
    "新しいコミュニケーションプラットフォームは、来年の春から全国の学校で使われる予定です。",
  ]);
  expect(count("当社のコミュニケーションプラットフォームは無料です。")).toBe(0);
});

test("invisible characters and decomposed letters make no difference", async () => {
  const korean = "시청은 다리 보수 공사가 석 달 안에 끝날 것이라고 밝혔다";
  const count = await counter([QUESTION.replace("membeli", "mem\u00adbe\u200bli"), korean.normalize("NFD")]);
  expect([count(QUESTION), count(korean)]).toEqual([4, 1]);
});

test.each([
  QUESTION.replace("'", "&#39;").replace("é", "&eacute;").replace("buah ", "buah&nbsp;"),
  QUESTION.replace("membeli", "mem&shy;beli").replace("hari", "ha\u200bri"),
  QUESTION.replaceAll(" ", "\u200b"),
  Buffer.from(QUESTION.replace("apel", "“apel”")).toString("latin1"),
])("a fault on either side hides nothing from a build that repairs it: %j", async (faulty) => {
  const reasonOf = async (item, text, filters) => {
    const contamination = await buildContaminationIndex([item]);
    return (await cleanerOf("none", filters, { contamination })).clean(text).verdict?.reason;
  };
  expect(await reasonOf(faulty, faulty, { repair: true })).toBe("contaminated");
  expect(await reasonOf(faulty, QUESTION, { repair: true })).toBe("contaminated");
  expect(await reasonOf(QUESTION, faulty, { repair: true })).toBe("contaminated");
  expect(await reasonOf(faulty, faulty, {})).toBe("contaminated");
});

describe("a short question", () => {
  const question = "Apa ibu kota provinsi itu?";
  const choices = ["Sungai Biru", "Bukit Hijau", "Lembah Sunyi", "Pantai"];

  test.each([
    [`${question}\nA. Sungai Biru\nB. Bukit Hijau\nC. Lembah Sunyi\nD. Pantai`, 1],
    [`7. ${question} Pilih satu jawaban: (1) Pantai (2) Lembah Sunyi (3) Sungai Biru`, 1],
    [`${question} Sungai Biru, kata mereka.`, 0],
    [`${question} A. Sungai Biru B. Sungai Biru C. Sungai Biru`, 0],
    [`${question} A. Tanah Merah B. Batu Hitam`, 0],
    [`Kami singgah di ${choices.join(", ")}`, 0],
    [`${question} Tidak ada yang tahu pasti, tetapi banyak orang menyebut ${choices.join(", ")}`, 0],
  ])("is found only with its choices after it: %j", async (text, matches) => {
    expect((await counter([{ texts: [question, ...choices], question, choices }]))(text)).toBe(matches);
  });

  test("is found with choices of one word, and without spaces", async () => {
    const count = await counter([{ texts: [], question: "哪个城市最大？", choices: ["北京", "上海", "广州"] }]);
    expect([count("一、哪个城市最大？甲、北京乙、上海丙、广州"), count("哪个城市最大？上海。")]).toEqual([1, 0]);
  });

  test("is counted as too short if its answer does not make it long enough", async () => {
    const onTooShort = vi.fn();
    const items = ["Pantai", "Kota Sungai Biru"].map((answer) => ({ texts: [], question, choices: [answer] }));
    const count = createContaminationCounter(await buildContaminationIndex(items, { onTooShort }));
    expect(onTooShort).toHaveBeenCalledOnce();
    expect(count(Buffer.from(`${question} Jawaban: Kota Sungai Biru`))).toBe(1);
  });
});

test("an item of 8 to 12 words is matched whole, and a shorter one or a row of numbers never", async () => {
  const numbers = "1 2 3 4 5 6 7 8 9 10 11 12 13 14";
  const count = await counter(["Siapa nama penulis novel yang terbit tahun lalu itu?", "Apa kabar?", numbers]);
  expect(count("Ia bertanya: siapa nama penulis novel yang terbit tahun lalu itu")).toBe(1);
  expect(count("Ia bertanya: siapa nama penulis novel yang terbit tahun lalu di sini")).toBe(0);
  expect(count(`Apa kabar? ${numbers}`)).toBe(0);
});

test("counts what a plain search counts", async () => {
  const words = fc.array(fc.constantFrom("a", "bi", "çe"), { minLength: 4, maxLength: 40 });
  const grams = (list: string[]) => list.slice(3).map((_, start) => list.slice(start, start + 4).join());
  await fc.assert(
    fc.asyncProperty(fc.array(words, { minLength: 1 }), words, async (items, text) => {
      const known = new Set(items.flatMap(grams));
      const count = await counter(
        items.map((item) => item.join(" ")),
        4,
      );
      expect(count(text.join(", "))).toBe(grams(text).filter((gram) => known.has(gram)).length);
    }),
    { seed: 1 },
  );
});

test("the index does not depend on order or repeats, and is read at any offset", async () => {
  const long = Array.from({ length: 3000 }, (_, index) => `kata${index}`).join(" ");
  const index = await buildContaminationIndex([QUESTION, long]);
  expect(await buildContaminationIndex([long, Buffer.from(QUESTION), long])).toEqual(index);
  const shifted = Buffer.concat([Buffer.of(0), index]).subarray(1);
  expect(createContaminationCounter(shifted)(Buffer.from(long))).toBe(2988);
});

test("refuses sets with nothing to match, and an index that is cut or newer", async () => {
  await expect(buildContaminationIndex(["A", "B"])).rejects.toThrow("8 words or more");
  const index = await buildContaminationIndex([QUESTION]);
  expect(() => createContaminationCounter(index.subarray(0, -1))).toThrow("damaged");
  expect(() => createContaminationCounter(index.with(0, 3))).toThrow("another version");
});

test("the cleaner drops a text with the number of shared n-grams", async () => {
  const contamination = await buildContaminationIndex([QUESTION]);
  const cleaner = await createCleaner({ language: "id", filters: resolveFilters("none"), mask: true, contamination });
  expect(cleaner.clean(`Latihan. ${QUESTION}`).verdict).toEqual({ reason: "contaminated", value: 4, limit: 0 });
  expect(cleaner.clean("Latihan lain.").verdict).toBeUndefined();
});
