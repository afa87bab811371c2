import { expect, test } from "vitest";
import { LANGUAGES } from "../language/find-language.js";
import { createMasker, createUrlMasker, createValueMasker, maskingFor, maskSettingSchema } from "./index.js";

// Every number here is made up. «» marks what must be masked.
test.each([
  ["de", "Telefonnummer: «030 / 123 456-78», Handy «0171 3920012». Rufen Sie uns an unter «(089) 1234567».", "[PHONE]"],
  ["de", "Steuer-ID: «12 345 678 901», Reisepassnummer lautet «C01X00T47»", "[ID]"],
  ["fr", "Tél. : «01.23.45.67.89» ou le «06 12 34 56 78»", "[PHONE]"],
  ["es", "TELEFONO «612 345 678», llámanos al «912 345 678»", "[PHONE]"],
  ["es", "DNI «12.345.678-Z», NIE: «X1234567L»", "[ID]"],
  ["it", "codice fiscale «RSSMRA85T10A562S»", "[ID]"],
  ["pt", "Fale comigo: «(11) 91234-5678»", "[PHONE]"],
  ["da", "Tlf. «32 12 34 56»", "[PHONE]"],
  ["ru", "ТЕЛ.: «123-45-67», пишите «8 (912) 345-67-89»", "[PHONE]"],
  ["ar", "للتواصل على الهاتف «٠١٠٠١٢٣٤٥٦٧»", "[PHONE]"],
  ["fa", "تلفن: «۰۹۱۲۳۴۵۶۷۸۹»", "[PHONE]"],
  ["hi", "मोबाइल नंबर «९८७६५४३२१०» और फिर, «8123456789» पर कॉल करें", "[PHONE]"],
  ["th", "โทร«๐๘๑-๒๓๔-๕๖๗๘»ได้เลย", "[PHONE]"],
  ["zh", "我的手机是«13800138000»，电话：«010-12345678»。", "[PHONE]"],
  ["zh", "身份证号码：«11010519491231002X»。", "[ID]"],
  ["ja", "ＴＥＬ：«０３ー１２３４ー５６７８»または«090-1234-5678»まで", "[PHONE]"],
  ["ko", "주민등록번호는 «900101-1234567»입니다", "[ID]"],
  ["ms", "Sila datang atau «012-345 6789»", "[PHONE]"],
  ["jv", "bisa nelpon «0812-0000-1111» utawa", "[TELEPON]"],
  ["su", "«3404010101900001»", "[NIK]"],
  ["en", "NI number: «QQ 12 34 56 C»", "[ID]"],
  ["ru", "паспорт серия «4506 № 123456»", "[ID]"],
  ["de", "Sozialversicherungsnummer: «65 170839 J 003»", "[ID]"],
  ["fr", "Tél. : «22.12.34.56»", "[PHONE]"],
  ["it", "Cell. «333.1234567»", "[PHONE]"],
  ["pl", "tel. «500 100 000»", "[PHONE]"],
  ["zh", "电\u3000话：«87654321»", "[PHONE]"],
  ["xx", "Phone: «555-0134», «+44 20 7946 0958»", "[PHONE]"],
])("in %s, masks %j", (language, marked, token) => {
  expect(createMasker(language)(marked.replace(/[«»]/g, "")).text).toBe(marked.replace(/«[^»]*»/g, token));
});

test.each([
  ["en", "Nature 136, 215–233 (2009)"],
  ["en", "doi:10.1016/j.cell.2009.01.042"],
  ["en", "{ c: 16777215, mode: 0o77777777777 }"],
  ["en", "2019-05-18T15:17:08.132263000"],
  ["fr", "Cour d'appel 12/01234"],
  ["ja", "連絡先 〒100-0001 東京都"],
  ["id", "laba BRI 32.400.123 juta"],
])("in %s, leaves %j", (language, text) => {
  expect(createMasker(language)(text).text).toBe(text);
});

test("a national number without a label is masked in its regions alone", () => {
  const text = "Ada 03-2345 6789 dan juga 0812-3456-7890.";
  expect(
    [undefined, ["my", "ID"], ["MY"]].map((regions) => createMasker(maskingFor("id", regions))(text).text),
  ).toEqual([
    "Ada 03-2345 6789 dan juga [TELEPON].",
    "Ada [TELEPON] dan juga [TELEPON].",
    "Ada [TELEPON] dan juga 0812-3456-7890.",
  ]);
});

test("an added region brings its labels and its identity numbers", () => {
  const mask = createMasker(maskingFor("en", ["FI", "ID"]));
  expect(mask("Puh. 123 4567, 3171014508900001").text).toBe("Puh. [PHONE], [NIK]");
});

test("a column's name is a label", () => {
  const mask = createValueMasker("en");
  expect(["homePhone", "ssn", "views"].map((column) => mask("4155550134", column).text)).toEqual([
    "[PHONE]",
    "[ID]",
    "4155550134",
  ]);
});

test("a URL keeps its identity whatever later rules and regions mask in it", () => {
  const url = "https://contoh.id/jual-081234567890?ssn=078051120&wa=+442079460958";
  const identity = "https://contoh.id/jual-081234567890?ssn=078051120&wa=[PHONE]";
  const text = "https://contoh.id/jual-[TELEPON]?ssn=[IDENTITAS]&wa=[TELEPON]";
  expect(createUrlMasker("jv")(url)).toEqual({ text, identity, count: 3 });
  expect(createUrlMasker(maskingFor("jv", []))(url).identity).toBe(identity);
});

test("a recipe can name every region of every language, and nothing that is no country", () => {
  const regions = [...LANGUAGES.values()].flatMap((data) => data.regions);
  expect(maskSettingSchema.safeParse({ regions }).error).toBeUndefined();
  expect(maskSettingSchema.safeParse({ regions: ["UK"] }).error?.message).toContain("such as ID, GB or US");
});
