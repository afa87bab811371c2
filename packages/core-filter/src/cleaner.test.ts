import { describe, expect, test } from "vitest";
import xxhash from "xxhash-wasm";
import { cleanerOf, DATA, decode, INDONESIAN, MALAY, PROSE, realTexts, SLANG } from "./texts.fixture.js";

const classic = await cleanerOf("classic");
const none = await cleanerOf("none");
const boilerplate = await cleanerOf("none", { boilerplate: true });

const MENU = "Beranda Berita Olahraga Ekonomi Teknologi Hiburan Otomotif Kesehatan Wisata Kuliner Masuk Daftar".split(
  " ",
);
const COOKIES = "Situs ini menggunakan cookie untuk meningkatkan pengalaman Anda.\n";

describe("empty and unreadable text", () => {
  test.each(["", " \n\r\n\t", "\0\x1b", "\u200b\u3164 \u2800\xad\ufeff\xa0"])("%j is empty", (text) => {
    for (const cleaner of [classic, none]) expect(cleaner.clean(text).verdict?.reason).toBe("empty");
  });

  test("a text without letters gets a reason, and no NaN", () => {
    expect(classic.clean("!!!").verdict).toEqual({ reason: "too_short", value: 3, limit: 200 });
    expect(boilerplate.clean("!!!").verdict).toEqual({ reason: "symbols", value: 1, limit: 0.25 });
    expect(boilerplate.clean("123").verdict).toBeUndefined();
  });

  test("bytes that are not UTF-8 are unreadable, and carry nothing of the row before", () => {
    classic.clean(INDONESIAN);
    const cleaned = classic.clean(Buffer.from([0x61, 0xff]));
    expect(cleaned).toMatchObject({ verdict: { reason: "unreadable" }, characters: 0, languageScore: null });
  });
});

describe("length", () => {
  test.each([
    [199, "too_short"],
    [200, undefined],
    [300_000, undefined],
    [300_001, "too_long"],
  ])("%i code points: %s", async (length, reason) => {
    const cleaner = await cleanerOf("none", { length: true });
    for (const unit of ["a", "😀", "e\u0301"])
      expect(cleaner.clean(` ${unit.repeat(length)}\n`).verdict?.reason).toBe(reason);
  });
});

describe("boilerplate", () => {
  test.each([
    ["a menu on one line", MENU.join(" | "), "uppercase"],
    ["a menu of many lines", MENU.join("\n"), "uppercase"],
    ["shouting", INDONESIAN.toUpperCase(), "uppercase"],
    ["Turkish shouting", "İŞİĞÜÇÖ ÇĞİÖŞÜ için", "uppercase"],
    ["symbol soup", "promo ### $$$ murah >>> @@@ *** !!! ".repeat(9), "symbols"],
    ["emoji", `${"😀 ".repeat(60)}halo`, "symbols"],
    ["repeated cookie notices", `${COOKIES.repeat(8)}${INDONESIAN}`, "repeated_lines"],
  ])("drops %s", (_, text, reason) => {
    expect(boilerplate.clean(text).verdict?.reason).toBe(reason);
  });

  test.each(Object.entries(PROSE))("keeps prose in %s", (_, text) => {
    expect(boilerplate.clean(text).verdict).toBeUndefined();
  });

  test("a few capitalised words are no menu", () => {
    expect(boilerplate.clean("Terima Kasih, Pak Budi").verdict).toBeUndefined();
  });

  test("blank lines are not repeats", () => {
    expect(boilerplate.clean(INDONESIAN.replaceAll("\n", "\n\n \n\n")).verdict).toBeUndefined();
  });

  test.skipIf(!DATA).each(["news_indosum", "wiki_articles"])("drops under one in 200 of %s", (name) => {
    const texts = realTexts(`id/${name}.jsonl.gz`);
    expect(texts.filter((text) => boilerplate.clean(text).verdict).length / texts.length).toBeLessThan(0.005);
  });
});

describe("language", () => {
  test("every line counts, not the first alone", () => {
    expect(classic.clean(`Home and the latest news for you\n${INDONESIAN}`).verdict).toBeUndefined();
  });

  test("Malay and slang are dropped with their score, and a lower threshold keeps slang", async () => {
    for (const text of [MALAY, SLANG]) {
      const { verdict, languageScore } = classic.clean(text);
      expect(verdict).toEqual({ reason: "language", value: languageScore, limit: 0.65 });
    }
    const threshold = classic.clean(SLANG).languageScore;
    expect((await cleanerOf("classic", { language: { threshold } })).clean(SLANG).verdict).toBeUndefined();
  });

  test.each(Object.entries(PROSE))("knows %s, with a score of at most 1", async (language, text) => {
    const { verdict, languageScore } = (await cleanerOf("none", { language: true }, { language })).clean(text);
    expect(verdict).toBeUndefined();
    expect(languageScore).toBeLessThanOrEqual(1);
  });

  test("a language that the model lacks is refused, unless the filter is off or a label is given", async () => {
    await expect(cleanerOf("classic", {}, { language: "abs" })).rejects.toThrow('does not know "abs"');
    for (const language of [false, { label: "id" }]) {
      expect((await cleanerOf("classic", { language }, { language: "abs" })).clean(INDONESIAN).verdict).toBeUndefined();
    }
  });
});

describe("the result", () => {
  test("the line has no break of any kind, and its hash is xxhash64", async () => {
    const { line, lineCharacters, hashLow, hashHigh } = none.clean("a \nb\rc\x85d\u2029 \u2028é\tf  g");
    expect([decode(line), lineCharacters]).toEqual(["a b c d é\tf  g", 14]);
    expect((BigInt(hashHigh) << 32n) | BigInt(hashLow)).toBe((await xxhash()).h64("a b c d é\tf  g"));
  });

  test("filters judge the text before masking; everything else describes it after", async () => {
    const text = "Kirim surat ke\nalamat.yang.panjang@contoh.co.id";
    const cleaner = await cleanerOf("none", { length: { min: text.length } }, { mask: true });
    const cleaned = cleaner.clean(text);
    expect(cleaned).toMatchObject({ verdict: undefined, masked: 1, characters: 22, lineCharacters: 22 });
    expect(decode(cleaned.text)).toBe("Kirim surat ke\n[EMAIL]");
    expect(cleaned.hashLow).toBe(none.clean("Kirim surat ke [EMAIL]").hashLow);
  });

  test("a dropped row is masked, hashed and signed too", async () => {
    const cleaner = await cleanerOf("classic", {}, { mask: true, signatures: true });
    const cleaned = cleaner.clean(`${MALAY} ali@contoh.my`);
    expect(cleaned).toMatchObject({ verdict: { reason: "language" }, masked: 1 });
    expect(cleaned.hashLow).toBe(none.clean(`${MALAY} [EMAIL]`).hashLow);
    expect(cleaned.signature).toHaveLength(128);
  });

  test("Turkish letters keep their case and their place beside a mask", async () => {
    const cleaner = await cleanerOf("none", {}, { language: "tr", mask: true });
    expect(decode(cleaner.clean("İSTANBUL IŞIK için 0532 123 45 67").text)).toMatch(/^İSTANBUL IŞIK için \[\w+\]$/);
  });

  test("one cleaner's result outlasts another's call", () => {
    const { text } = classic.clean(INDONESIAN);
    boilerplate.clean(MALAY);
    expect(decode(text)).toBe(INDONESIAN);
  });

  test("huge lines and words get their verdict", async () => {
    const cleaner = await cleanerOf("classic", {}, { mask: true, signatures: true });
    expect(cleaner.clean("a".repeat(300_000)).verdict?.reason).toBe("language");
    expect(cleaner.clean(Buffer.alloc(50_000_000, "kata ")).verdict?.reason).toBe("too_long");
    expect(cleaner.clean(INDONESIAN).verdict).toBeUndefined();
  });
});
