import { createHash } from "node:crypto";
import { createMasker, type Masker } from "@pustaka/core-filter";
import { percent, printTable, readSample } from "../support/index.js";
import { readReadmes } from "./readmes.js";

type Country = readonly [language: string, labels: string, forms: string];

/** Model-written. Each # is a digit, and the numbers are not checked against any numbering plan. */
const COUNTRIES: Readonly<Record<string, Country>> = {
  US: ["en", "Phone:|Call us at|Cell|Fax:", "(415) 5##-####|212-7##-####|646.3##.####|+1 312 4## ####"],
  GB: [
    "en",
    "Tel:|Mobile|Ring me on|Telephone number is",
    "020 7### ####|07### ######|(0161) 4## ####|+44 (0)20 8### ####",
  ],
  IN: ["hi", "फोन:|मोबाइल नंबर|संपर्क करें|Mob.", "98### #####|9#########|011-2#######|+91-97###-#####"],
  DE: [
    "de",
    "Tel.:|Telefonnummer|Handy:|Sie erreichen uns unter",
    "030 / 2######|0171 3######|(089) 4#-##-##|0049 40 3######",
  ],
  FR: ["fr", "Tél. :|Portable|Appelez le|Téléphone :", "01 4# ## ## ##|06.1#.##.##.##|07########|+33 (0)4 7# ## ## ##"],
  ES: ["es", "Teléfono:|Móvil|Llámanos al|Tfno.", "61# ### ###|91 3## ## ##|62#######|(+34) 93# ## ## ##"],
  MX: ["es", "Tel.|Cel:|Comuníquese al|WhatsApp", "55 5### ####|(33) 3###-####|81########|+52 1 55 4### ####"],
  BR: ["pt", "Telefone:|Celular|Ligue para|Fone", "(11) 9####-####|21 3###-####|3###-####|+55 31 9#### ####"],
  IT: ["it", "Tel.|Cellulare:|Chiama il|Telefono", "06 4#######|347 ### ####|02/8######|+39 33#.#######"],
  NL: ["nl", "Telefoon:|Mobiel|Bel ons op|Tel.nr.", "020-6######|06 1# ## ## ##|(010) 4## ## ##|+31 6 2#######"],
  PL: ["pl", "tel.|Telefon:|Zadzwoń pod numer|kom.", "51# ### ###|(22) 6## ## ##|60#-###-###|+48 12 4## ## ##"],
  RU: ["ru", "Тел.:|Телефон|Звоните по номеру|моб.", "8 (495) 6##-##-##|8916#######|2##-##-##|+7 921 ###-##-##"],
  TR: ["tr", "Tel:|Cep telefonu|İrtibat:|GSM", "0532 ### ## ##|(0212) 3## ## ##|0 216 4## ####|+90 505 #######"],
  EG: ["ar", "هاتف:|موبايل|اتصل على|رقم التليفون", "010########|02 2### ####|012 #### ####|+20 11# ### ####"],
  IR: ["fa", "تلفن:|شماره تماس|موبایل|تماس با", "0912#######|021-8#######|0935 ### ####|+98 21 2### ####"],
  CN: ["zh", "电话：|手机号码是|请拨打|联系电话", "138########|010-6#######|139 #### ####|+86 21 5### ####"],
  JP: ["ja", "電話番号：|TEL|お問い合わせは|携帯", "03-3###-####|090-####-####|06(6###)####|+81 45-2##-####"],
  KR: ["ko", "전화:|연락처|문의는|휴대폰 번호는", "010-####-####|02)7##-####|031.2##.####|+82-10-####-####"],
  TH: ["th", "โทร.|เบอร์โทรศัพท์|ติดต่อได้ที่|มือถือ", "081-###-####|0 2### ####|089#######|+66 2 ### ####"],
  VN: ["vi", "ĐT:|Số điện thoại|Liên hệ|Hotline:", "091# ### ###|(028) 38## ####|098#.###.###|+84 24 3### ####"],
  MY: ["ms", "Tel:|No. telefon|Hubungi kami di|H/P", "012-### ####|03-2### ####|019#######|+60 4-2## ####"],
  ID: ["jv", "Telp.|WA:|Bisa nelpon|No. HP", "0812-####-####|(0274) 5#####|0857########|+62 21 5## ####"],
};
/** The zero of the digits that a language's texts also use. */
const ZEROS: Readonly<Record<string, number>> = { ar: 0x660, fa: 0x6f0, hi: 0x966, th: 0xe50, ja: 0xff10, zh: 0xff10 };
const NUMBERS_PER_FORM = 25;
const TOKEN = /\[[A-Z]+\]/;
/** The one contact detail of the news documents, in whatever order and digits a translation has it. */
const NEWS_CONTACT = /^\P{Nd}*(?:\p{Nd}\P{Nd}{0,2}){9,12}$/u;

function madeUp(form: string, seed: string, zero: number): string {
  const bytes = createHash("sha256").update(seed).digest();
  const number = form.replace(/#/g, (_, at: number) => String(bytes[at]! % 10));
  return number.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
}

function measurePhones(): void {
  const rows = Object.entries(COUNTRIES).map(([region, [language, labels, forms]]) => {
    const mask = createMasker(language);
    const texts = labels.split("|").flatMap((label) =>
      forms.split("|").flatMap((form) =>
        Array.from({ length: NUMBERS_PER_FORM }, (_, n) => {
          const zero = (n % 3 === 0 && ZEROS[language]) || 0x30;
          return `${label}${n % 5 === 0 ? "\n" : " "}${madeUp(form, `${label}${form}${n}`, zero)}.`;
        }),
      ),
    );
    // A number counts only if none of its digits is left.
    return {
      region,
      language,
      all: texts.length,
      found: texts.filter((text) => !/\p{Nd}/u.test(mask(text).text)).length,
    };
  });
  const total = (column: "all" | "found"): number => rows.reduce((sum, row) => sum + row[column], 0);
  printTable(
    ["Country", "Language", "Labelled phone numbers", "Masked"],
    [
      ...rows.map(({ region, language, all, found }) => [region, language, all, percent(found, all)]),
      ["All", "", total("all"), percent(total("found"), total("all"))],
    ],
  );
}

/** What the masks have replaced, found from the pieces of text between them. */
function maskedPieces(text: string, mask: Masker): string[] {
  const [first, ...kept] = mask(text).text.split(TOKEN);
  let at = first!.length;
  return kept.flatMap((piece, place) => {
    const end = place === kept.length - 1 ? text.length - piece.length : text.indexOf(piece, at + 1);
    const replaced = text.slice(at, end);
    at = end + piece.length;
    return TOKEN.test(replaced) ? [] : replaced;
  });
}

function measureFalseMasks(): void {
  const news = readSample("languages/ntrex.jsonl.gz");
  const inNews = news.flatMap(({ text, lang }) => maskedPieces(text, createMasker(lang!)));
  // The README of the phone library is full of phone numbers, all of them true masks.
  const readmes = [...readReadmes().keys()].filter((readme) => !readme.includes("libphonenumber"));
  const inReadmes = readmes.flatMap((readme) => maskedPieces(readme, createMasker("en")));
  const others = (pieces: readonly string[], contact: RegExp): string =>
    [...new Set(pieces.filter((piece) => !contact.test(piece)))].join(", ") || "None";
  printTable(
    ["Text", "Documents", "Masks", "Other than contact details"],
    [
      ["News in every language", news.length, inNews.length, others(inNews, NEWS_CONTACT)],
      ["The dependencies' READMEs", readmes.length, inReadmes.length, others(inReadmes, /.@.+\.\w+$|\[at\]/)],
    ],
  );
}

export async function measure(_scratch: string): Promise<void> {
  measurePhones();
  measureFalseMasks();
}
