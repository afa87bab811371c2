import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCleaner } from "../cleaner.js";
import { MAC_ROMAN, windowsCharacterOf } from "../code-pages.js";
import { normalize } from "../normalize.js";
import { type FilterOverrides, resolveFilters } from "../settings.js";
import { createRepairer } from "./repairer.js";

const cleanerWith = (filters: FilterOverrides) =>
  createCleaner({ language: "id", mask: false, signatures: true, filters: resolveFilters("none", filters) });
const cleaner = await cleanerWith({ repair: true });
const repaired = (text: string) => Buffer.from(cleaner.clean(Buffer.from(text)).text).toString();

const latin1 = (text: string) => Buffer.from(text).toString("latin1");
const windows = (text: string) => latin1(text).replace(/[\x80-\x9f]/g, windowsCharacterOf);
const mac = (text: string) => latin1(text).replace(/[\x80-\xff]/g, (byte) => MAC_ROMAN[byte.charCodeAt(0) - 0x80]);

/** Model-written. */
const SENTENCES = [
  "Jum’at 2019–2020 di kafé, “enak” katanya… 😀",
  "À l’été, Åsa a déjà visité São Paulo et Ålesund : voilà",
  "Ťažký deň v Košiciach, příliš žluťoučký kůň, zażółć gęślą",
  "Hôm nay trời đẹp và tôi đi bộ dọc bờ sông",
  "Рыбак сказал, что в реке с утра холодная вода",
  "Η θάλασσα είναι ήρεμη σήμερα",
  "ذهب الولد في الصباح إلى المدرسة",
  "הילד הלך לבית הספר",
  "आज मौसम ठीक है और हम बाज़ार जा रहे हैं",
  "วันนี้อากาศดีมากที่ภูเก็ต",
  "今日は天気がいいので、公園へ行きます。",
  "오늘은 날씨가 좋습니다",
];

describe("mojibake", () => {
  test.each([
    ["Latin-1", latin1],
    ["Windows-1252", windows],
    ["Mac Roman", mac],
    ["Windows-1252 twice", (text: string) => windows(windows(text))],
    ["Latin-1 twice", (text: string) => latin1(latin1(text))],
    ["Mac Roman and then Windows-1252", (text: string) => windows(mac(text))],
  ])("is restored in every script after %s", (_, garble) => {
    for (const sentence of SENTENCES) expect(repaired(garble(`${sentence}.`))).toBe(`${sentence}.`);
  });

  test.each([
    ["Le café est fermé, mais l’été Ã©tait beau", "Le café est fermé, mais l’été était beau"],
    ["Он сказал Ð´Ð° и ушёл", "Он сказал да и ушёл"],
    ["Modriƒá dan Jum‚Äôat di kafÃ© itu", "Modrić dan Jum’at di kafé itu"],
    ["“CAFÉ” dan Jumâ€™at", "“CAFÉ” dan Jum’at"],
    ["â€œbaikâ€ dan â€œburukâ€\ufffd dan â€œlainâ€?", "“baik” dan “buruk” dan “lain”"],
    ["voilÃ  la citÃ©, Ã  Paris", "voilà la cité, à Paris"],
    ["voilÃ la citÃ© Ã Paris Ã s 5", "voilà la cité à Paris às 5"],
    ["Garc√≠a, K√∂ln, m√°s y m√≥vil", "García, Köln, más y móvil"],
    ["LÃ  oÃ¹ il est allÃ©", "Là où il est allé"],
    ["harga.Â Lalu", "harga. Lalu"],
    [windows("Россия и Рим").replaceAll("\xa0", " "), "Россия и Рим"],
    [windows("просто").replace("\x81", "\ufffd"), "про\ufffdто"],
    [windows("これはいい本です").replaceAll("\x81", "?"), "これはいい本です"],
    ["ðŸ˜‚ðŸ‘ oke â¤ï¸ ya", "😂\ufffd oke ❤\ufe0f ya"],
    ["kaf&Atilde;&copy;", "kafé"],
  ])("in %j is restored", (text, right) => {
    expect(repaired(text)).toBe(right);
  });

  test.each([
    ...SENTENCES,
    "“IRMÃ” E MAÇÃ… NÃO, “Ã” e “Â” são letras",
    "Il a dit «\xa0fermé\xa0», jusqu’à l’été —é—é—é",
    "„Gruß“, „Maß…“ und „Öö“ ‚ää‘",
    "PÍŠÍ, VÝŠE, Úžasný náš… „váš“",
    "NESTLÉ® CAFÉ™ 10 Å² 3×½",
    "x ≈π, 2√π, –∞ до –π, ∆µ",
    "AMANHÃ  DE MANHÃ  TEM FEIRA",
    "--from-code=MÃ      bảng mã, ĐÃ  ĐƯỢC",
    "la qualité²… du « café»² et la liberté”¹",
    "CAFÉ“Central” Ø½ Ø±0.1 1 Å±0.1 CAFÉ£3",
    "2√Ω √∞ c=1/√µε ∆≥0 ∆≠0 ƒ≠0 ∂ƒ∂x sin≈∞ ≈Ø5",
    "Eɖe gbeƒã le dutoƒo",
    "está»… PÅ SVENSKA, É BOM?",
  ])("is not seen in %j", (text) => {
    expect(repaired(text)).toBe(text);
  });
});

test.each([
  ["&quot;a&quot; &amp; b &lt;3 &eacute; &#8217; &#x1F600; &#150;", '"a" & b <3 é ’ 😀 –'],
  ["&amp;quot;a&amp;amp;quot; &amp;#39; &amp;amp; &#55357;&#56832;", `"a" ' & 😀`],
  ["satu&nbsp;dua&nbsp tiga", "satu dua  tiga"],
  ["https://a.example/?a=1&amp;b=2", "https://a.example/?a=1&b=2"],
  ["ber\xadsa\xadma\u200b \u200e\u202ayang\u202c\u2060 la\u200din\u{e0041}\u3164", "bersama yang lain"],
  ["Rp\xa05.000 dan\xa0itu", "Rp 5.000 dan itu"],
  ["Peda\u200bgang itu pedagang", "Pedagang itu pedagang"],
  ["Peda\ufeffgang itu pedagang", "Pedagang itu pedagang"],
  ["s\u200be\u200bk\u200bo\u200bl\u200ba\u200bh", "sekolah"],
  ["mereka\u200bsudah pergi\u200bJakarta", "mereka sudah pergi Jakarta"],
  ["Petani\u200bdi\u200bdesa\u200bitu\u200bmenjual\u200bberas.", "Petani di desa itu menjual beras."],
])("%j becomes %j", (text, right) => {
  expect(repaired(text)).toBe(right);
});

test.each([
  "https://a.example/?a=1&copy=2&reg=3&sum;4 AT&T; R&D; &bukan;",
  "int *p = &sum;",
  "p = (int *)&sum;",
  "<p>a &lt; b</p>",
  '<img alt="a &quot;b&quot;"/> &lt;script&gt;',
  "s.replace('&amp;', '&')",
  "Write &amp; for an ampersand and &nbsp; for a space.",
  "ᨕᨗᨊ\u200bᨕᨗᨕ\u200bᨈᨕᨘ\u200bᨓᨑᨊᨗ",
  "Tulis `&amp;` atau `Ã©`, bukan <code>&lt;\xa0</code>\n\n```\n&quot;â€™\u200b\n```\n\n    x = '&nbsp;'",
  "می\u200cخواهم ශ්\u200dරී क्\u200dष അവന്\u200d ᠬᠠᠷ\u180eᠠ ᠭ\u180b 葛\u{e0100}",
  "ខ្ញុំ\u200bទៅ ภาษา\u200bไทย မြန်\u200bမာ",
  "שלום\u200f (abc)\u200e \u2067עולם\u2069",
  "👩\u200d👧 ❤\ufe0f 1\ufe0f\u20e3 🏳\ufe0f\u200d🌈 👍🏽\u200d♂\ufe0f 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
  "10\xa0000\xa0% «\xa0oui\xa0»\xa0!",
  "gudang\u200bberas 2019\u200b2020 5\xad10",
])("%j stays, and is not counted", (text) => {
  expect(repaired(text)).toBe(text);
  expect(cleaner.clean(text).repairs).toEqual([]);
});

test("prose is repaired beside code, and in an indented paragraph", () => {
  const paragraph = "kata ".repeat(30);
  expect(repaired(`kafÃ© \`Ã©\` &amp;\r\n\r\n\t${paragraph}&amp;`)).toBe(`kafé \`Ã©\` &\n\n\t${paragraph}&`);
});

test.each([
  ["mojibake", "kafÃ© & ab"],
  ["entities", "kafé &amp; ab"],
  ["invisible", "kafé & a\xadb"],
])("%s can be turned off alone", async (part, right) => {
  const { text, repairs } = (await cleanerWith({ repair: { [part]: false } })).clean("kafÃ© &amp; a\xadb");
  expect(Buffer.from(text).toString()).toBe(right);
  expect(repairs).toEqual(["entities", "mojibake", "invisible"].filter((other) => other !== part));
});

test("a repaired row is also known by its text without repair, after line cleaning", async () => {
  const words = "satu dua tiga empat lima enam tujuh delapan sembilan sepuluh sebelas selusin ".repeat(2);
  const [on, off] = [await cleanerWith({ repair: true, lines: true }), await cleanerWith({ lines: true })];
  const { hashLow, hashHigh, line, signature } = off.clean(`[b]20192020[/b] Jumâ\nat &amp; ${words}`);
  const before = { hashLow, hashHigh, length: line.length, signature: signature.slice() };
  for (const each of [on, off]) {
    expect(each.clean(`[b]2019\x962020[/b] Jumâ\x80\x85at &amp; ${words}`).unedited).toEqual(before);
  }
  expect(on.clean(words).unedited).toBeUndefined();
});

test("the kernel's own repairs give what the others would", () => {
  const repair = createRepairer({ mojibake: true, entities: true, invisible: true }, ["id"]);
  const pieces = [..."a5 :«`\xa0é", "\n\n    ", ...[..."\xa0–—‘’“”…é"].map(mac)];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (chosen) => {
      const fromBytes = repair(Buffer.from(chosen.join("")));
      expect(fromBytes && { ...fromBytes, text: String(fromBytes.text) }).toEqual(repair(chosen.join("")));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("repairing twice changes nothing more, and a row counts only if it changed", () => {
  const pieces = [
    ..."aZ5 \n`&;é’Ã©Â\xa0\xad\u200b\u200d\ufeff\0\x85\x9dشж",
    "amp;",
    "&#39;",
    "â€",
    "â€™",
    "‚Äù",
    "yang",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (chosen) => {
      const text = `a ${chosen.join("")} a`;
      const once = repaired(text);
      if (cleaner.clean(text).repairs.length === 0) expect(once).toBe(normalize(text));
      expect(repaired(once)).toBe(once);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([
  "&amp;",
  "amp;",
  "&a",
  "Ã",
  "Ã ",
  "Ã©",
  "ƒã",
  "\u200b",
  "a\u200b",
  "\u200e",
  "\xa0",
  "`é` ",
  "?a=&pi;",
  "\0",
])("gets through a long run of %j", (unit) => {
  expect(repaired(`kafÃ© \xad&amp;${unit.repeat(50_000)}`).slice(0, 5)).toBe("kafé ");
});
