import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createByteMasker, createMasker, maskTokens } from "./index.js";
import { maskText } from "./mask-text.js";
import { maskRulesOf } from "./rules.js";

// Every address and number here is made up. «» marks what must be masked.
const MASKED = {
  id: {
    "[EMAIL]": [
      "Kirim ke «budi.s+cv@contoh.co.id».",
      "(«BUDI@CONTOH.COM»), <«a_b@mail.contoh.studio»>",
      "'«budi@contoh.com»'",
      "«budi@contoh.com».Lalu ia pergi",
      "«081234567890@contoh.com»",
      "«redaksi[at]contoh[dot]com» atau «redaksi (at) contoh.com»",
      "«budi @ gmail . com», «budi@yahoo. co. id»",
      "https://contoh.id/?email=«budi%40contoh.com»&x=1",
      "https://contoh.id/?q=surat%20«budi%2Bcv%40contoh.com»",
      "«budi&#64;contoh.com»",
      "mailto:«budi@contoh.com»,«ani@contoh.com»",
    ],
    "[TELEPON]": [
      "«081234567890»",
      "«0812-3456-7890», «0812 3456 7890», «0812.3456.7890», «0812 - 345 - 678»",
      "«0812\u00a03456\u00a07890» «0812–3456–7890» «081 234 567 890»",
      "«+62 812-3456-7890» / «+6281234567890» / «6281234567890» / «(+62) 812 3456 7890» / «+62 (0)812 3456 789»",
      "WA:«081234567890» WA«085712345678» hubungi«081234567890»atau",
      "«(021) 5551234», «021-555 1234», «(0274) 512345», «+62 21 555 1234», «0361-751234»",
      "Telp. «0215551234» («081234567890»)",
      "«081234567890» «085712345678»/«081234567891»,«081234567892»-«081234567893»",
      "«0812 3456 7890» «0857 1234 5678»",
      "«0812 345 678» «021 5551234»",
      "«0812-345-678» 24 jam, «081234567890» 2 kali",
      "«0812\n3456\n\n7890»",
      "no tel:«019-2637674», «0804 1 807 807»",
      "1.«081234567890»\n2.«085712345678»",
      "WA «812-3456-7890», «0812\u200b3456\u200b7890»",
      "https://contoh.id/?q=«0812+3456+7890»",
      "«0 8 1 2 3 4 5 6 7 8 9 0»",
      "https://wa.me/«6281234567890»?text=Halo%20«081234567890»",
      "https://api.whatsapp.com/send?phone=«%2B6281234567890»&text=a",
      "https://contoh.id/jual-motor-«081234567890».html",
      "«+60 12-345 6789», «+1 (202) 555-0143»",
      "İSTANBUL IŞIK için «0812-3456-7890»",
      "WA&nbsp;«0812&nbsp;3456&nbsp;7890», «0812&#45;3456&amp;#x2d;7890» &quot;«&#48;812345678&#57;0»&quot;",
      "«O812-3456-789O» atau «o8l2 OOOO 7890», No«081234567890»oke",
      "«０８１２－３４５６－７８９０», «𝟎𝟖𝟏𝟐𝟑𝟒𝟓𝟔𝟕𝟖𝟗𝟎», «٠٨١٢٣٤٥٦٧٨٩٠», «⓪⑧①②③④⑤⑥⑦⑧⑨»",
      `«${"081234567890".replace(/./g, "$&\ufe0f\u20e3")}» «08\u00ad12\u20603456\ufeff7890»`,
      "«0812/3456/7890», «0812_3456_7890», «021/5551234», «+62 812/3456/7890», «0812•3456•7890», «0812*3456*7890»",
      "Telepon:\n«555 1234», Fax. «5551235», «5551236»",
    ],
    "[IBAN]": ["ke «DE89 3704 0044 0532 0130 00» ya"],
    "[IDENTITAS]": ["No. paspor: «C1234567»", "SIM «1234-5678-901234»", "NIK atas nama Budi «99990145/0890/0001»"],
    "[REKENING]": [
      "Nomor rekening BCA:\n«1234567890»",
      "rek. Mandiri «123-00-4567890-1» a.n. Budi",
      "BNI «0123456781»",
    ],
    "[NIK]": [
      "«3171014508900001»",
      "«317101 450890 0001», «3171 0145 0890 0001»",
      "Budi/«3171014508900001»/Jakarta",
      "NIK: «9999 0145 0890 0001»",
      "/cek?nik=«3171014508900001»",
    ],
    "[NPWP]": ["«01.312.166.0-091.000»", "«013121660091000»", "«0013121660091000»", "NPWP «12 345 678 9 012 345»"],
    "[KARTU]": ["«4111111111111111»", "«4111 1111 1111 1111» 12/25", "«5500-0000-0000-0004»", "«3782 822463 10005»"],
  },
  tr: {
    "[EPOSTA]": ["«ayşe.ışık@örnek.com.tr»'ye"],
    "[TCKN]": [
      "«10000000146»",
      "T.C.«17291716060»",
      "Ali Kaya-«17291716060», Ali/«10000000146»",
      "KİMLİK NO: «172 917 160 60»",
    ],
    "[IBAN]": [
      "«TR330006100519786457841326»",
      "«TR33 0006 1005 1978 6457 8413 26» nolu",
      "«tr 33 0006100519786457841326»",
    ],
    "[KIMLIK]": ["VERGİ NO: «1234567891»", "pasaport numarası «U12345678»"],
    "[HESAP]": ["hesap no: «6298451-352»"],
    "[KART]": ["«9792 0000 0000 0003»"],
    "[TELEFON]": [
      "İSTANBUL IŞIK için «0532 123 45 67»",
      "«(0212) 345 67 89», «0 (212) 345 67 89», «+90 532 123 4567», «05321234567», «532 123 45 67»",
      "«5321234567» numaralı telefon, GSM: «5321234567», «0.532.123 45 67»",
    ],
  },
  en: {
    "[EMAIL]": ["«o'neil@example.org»"],
    "[PHONE]": [
      "«+44 20 7946 0958»",
      "wa.me/«447946095812»",
      "Phone: «415-555-0134», Tel: «020 7946 0958», «+49 171 / 3920012»",
      "«(415) 555-0134», «415.555.0134», «1-800-555-0199» or «07400 123456» and «020 7946 0958»",
      "Call me tomorrow at «4155550134» or «4155550135».",
      "**Phone:** «555-0134» | <b>Fax</b>: «555-0135» x12 ☎️ «555 0136»",
      "My phone number is «123-456-7891» 24 hours a day",
      "«+55 11 91234 5678» and «0049 30 901820» and phone «+33.612345678» and «＋８１ ３ １２３４ ５６７８»",
      "write to «98765 43210» today",
    ],
    "[IBAN]": [
      "«GB29 NWBK 6016 1331 9268 19», «NL91ABNA0417164300» and «FR14 2004 1010 0505 0001 3M02 606» BIC",
      "«no93 8601 1117 947» is mine",
      "IBAN: «DE00 1234 5678 9012 3456 78»",
    ],
    "[ID]": [
      "SSN: «078-05-1120», social security number is «078 05 1120».",
      "Passport No.\n«C01X00T47», NINO «QQ 12 34 56 C», PAN «ABCDE1234F», tax ID «12-3456789»",
    ],
    "[ACCOUNT]": ["Account number: «31926819»"],
    "[CARD]": ["«4111 1111 1111 1111»"],
  },
};

const UNTOUCHED = [
  "Rp 1.250.100.200, Rp6281234567890, 62.812.345.678, 1.081.234.567.890, 2.150.125.750 TL, +1.250.000.000",
  "17-08-1945 08.15-09.30 10.00, 08-12-2019 10.30, 2019-08-12 08:15:30, 05.03.2019 123, 2011 2012 2013 2014",
  "Pasal 3.1.2.4, 2019/1234 E., 021/PUU-XVII/2019, Nomor 0215/Pdt.G/2019",
  "ISBN 978-602-8519-93-9, ISBN 0-8123-4567-8, 9786028519939",
  "-6.0812345678, 106.6281234567, +106.82715301, 0,081234567890, 3.4111111111111111",
  "https://contoh.id/read/2019/09/17/08123451/judul https://contoh.id/nasional/20190917081234-12-431234/judul",
  "https://contoh.id/photo.php?fbid=4111111111111111 https://contoh.id/berita/0215551234/judul /haber/17291716060",
  "https://contoh.id/read/0812345678/judul https://contoh.id/berita/6281234567/judul",
  "550e8400-e29b-41d4-a716-081234567890 9fa081234567890b3",
  "ikuti @toko.baju, logo@2x.png, 5 buah @Rp5.000, https://contoh.id/@budi.santoso",
  "4111 1111 1111 1112, 17291716061, TR340006100519786457841326, 192.168.100.200",
  "git clone git@github.com:contoh/repo.git, ssh -p 22 root@host.example.com, scp a me@host.example.org:/tmp",
  "A@B.transpose(), x@w.to(device), h@self.weight, pkg@1.2.3, pkg@2.0.0-beta.next, git+ssh://me@host.com/a.git",
  "hasilnya 3,081234567891 atau 3.081234567891, x = 1.4155550134",
  "Phone 2019-2020, call 12.03.2019, mobile 1 200 000 users, harga HP 2.500.000, tel 08.00-17.00, phone: $1299.99",
  "passports 1,250,000, paspor sebanyak 1.250.300 buah, rekening Rp 150000123, passport case 2019/123456",
  "ISBN 0-306-40615-2, ISBN 0712345678, Case No. 1:19-cv-01234, docket 415-555-0134, v10.0.19041.1234, 0123456789",
  "| 250 | 312 | 4120 |\n12 250 312 4120 77\n61 62 81 23 45 67 89 90\n62.81 23.45 67.89 12.34\n01 02 03 04 05 06",
  "https://a.example/phone/12345678 mobile_1234567.jpg, ein 12345678, iPhone 1234567, de89370400440532013a00bc",
  "ve 31.12.2013 tarihli belirli, ve 2009 41756 numaralı, 000 001 010 011 100 101, Logo Mobile-8 (2002-2010)",
  "03.04.2013 tarihinde oybirliği ile, 94660652-105-38-11439-2019-Kyb sayılı, kode HS 0901212000",
];

describe.each(Object.entries(MASKED))("%s", (language, byToken) => {
  const mask = createMasker(language);
  const cases = Object.entries(byToken).flatMap(([token, texts]) => texts.map((text) => [text, token]));

  test.each(cases)("masks %j", (marked, token) => {
    expect(mask(marked.replace(/[«»]/g, ""))).toEqual({
      text: marked.replace(/«[^»]*»/g, token),
      count: marked.split("«").length - 1,
    });
  });

  test.each(UNTOUCHED)("leaves %j", (text) => {
    expect(mask(text)).toEqual({ text, count: 0 });
  });

  test("lists its tokens", () => {
    expect(maskTokens(language).sort()).toEqual([...Object.keys(byToken), "[SECRET]"].sort());
  });

  const piece = fc.oneof(
    fc.constantFrom(...cases.flatMap(([text]) => text.split(/[«»]/))),
    fc.constantFrom(..." \n\t\u00a0\u2028\u0085.,-/()+@%a😀", " \n ", "%20", "Rp", "NIK ", "telp ", " TL", "TR"),
    fc.constantFrom("&nbsp;", "&#49;", "O", "٣", "\u200b", "Phone: ", "passport ", "電話", "AB"),
    fc.constantFrom("kata ".repeat(30), "é".repeat(90), " \n".repeat(150), "\u2003\n".repeat(150)),
    fc.stringMatching(/^\d{1,5}$/),
  );
  const texts = fc.array(piece, { maxLength: 14, size: "max" }).map((pieces) => pieces.join(""));
  const runs = { seed: 1, numRuns: 1000 };

  test("a second pass changes nothing, even once line breaks are flattened", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const once = mask(text).text;
        const flat = once.replace(/[\s\u0085]+/g, (run) => (/[\n\u0085\u2028]/.test(run) ? " " : run));
        expect([mask(once).count, mask(flat).count]).toEqual([0, 0]);
      }),
      runs,
    );
  });

  test("looking only at candidates gives what the rules give on the whole text", () => {
    fc.assert(
      fc.property(texts, (text) => {
        expect(mask(text)).toEqual(maskText(text, maskRulesOf(language)));
      }),
      runs,
    );
  });

  // Quadratic work on any of these would run far past the test's time limit.
  test.each([
    "a",
    "😀 ",
    "a@",
    "a.",
    "1",
    "1 ",
    "(",
    "%40",
    " ",
    "0812345678.",
    "٣a",
    "O",
    "&",
    "1/",
    "tel 1",
    "A1",
    "_",
  ])("gets through a long run of %j", (unit) => {
    const text = `0812 3456 a@${unit.repeat(60_000 / unit.length)}x budi@contoh.com`;
    expect(mask(text).text.endsWith(`x ${maskTokens(language)[0]}`)).toBe(true);
  });

  test.each(["62", "+62 0", "90", "(0", "TR", "a@b", "a[at]", "a@gmail"])(
    "gets through white space after %j",
    (start) => {
      expect(mask(`123456789, ${start}${" ".repeat(200_000)}x`).count).toBe(0);
    },
  );
});

test("masks by position, not by value", () => {
  const start = "Rp 1.250.100.200, 2019/1234 E., 10000000147, dosya 9905321234567001";
  expect(createMasker("tr")(`${start}, 10000000146, 05321234567`)).toEqual({
    text: `${start}, [TCKN], [TELEFON]`,
    count: 2,
  });
});

test("gives the same array back when nothing is masked", () => {
  const bytes = Buffer.from("Harganya Rp 1.250.100.200 @toko");
  expect(createByteMasker("id")(bytes).bytes).toBe(bytes);
});
