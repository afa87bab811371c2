import { objectRecord } from "@pustaka/io";
import { expect, test } from "vitest";
import { importRow, isOtherCourt } from "./baseline.js";
import { deriveColumns } from "./decision.js";
import { decisionKey } from "./decision-key.js";

const keyOf = (court, esas_no, karar_no, text = "a", karar_tarihi = "2020-01-01") =>
  decisionKey({ text, columns: { court, esas_no, karar_no, karar_tarihi } });

test("the key ignores spacing and Turkish letter case, and the text", () => {
  const key = keyOf("10. Hukuk Dairesi", "2020/1", "2020/2");
  expect(keyOf("10.HUKUK  DAİRESİ", "2020 / 1", "2020/2", "b")).toBe(key);
  expect(keyOf("DANIŞTAY", "2020/1", "2020/2")).toBe(keyOf("Danıştay", "2020/1", "2020/2"));
  expect(keyOf("10. Hukuk Dairesi", "2020/1", "2020/3")).not.toBe(key);
  expect(keyOf("1. Hukuk Dairesi", "2020/1", "2020/2")).not.toBe(key);
});

test.each([
  ["Bölüm", "2020/1", null],
  ["Bölüm", "-", "2020/1"],
  ["Bölüm", "2020/1", "2020/0"],
  [null, "2020/1", "2020/2"],
])("%s %s %s merges only with the same date and text", (...numbers) => {
  expect(keyOf(...numbers)).toBe(keyOf(...numbers));
  expect(keyOf(...numbers, "b")).not.toBe(keyOf(...numbers));
  expect(keyOf(...numbers, "a", "2020-01-02")).not.toBe(keyOf(...numbers));
});

test("the key of the sites' own spelling is the one that published blocks hold", () => {
  expect(keyOf("9. Hukuk Dairesi", "2009/9-15", "2010/2654")).toBe("9.hukukdairesi\n2009/9-15\n2010/2654");
});

test.each([
  ["T.C. Danıştay 10 Daire Başkanlığı", "E. 2015/066", "2016-7 K."],
  ["(Kapatılan) 10. Daire", "Esas No: 2015/66", "K.2016/7"],
  [null, "-", null, "Danıştay 10. Daire Başkanlığı 2015/66 E. , 2016/7 K.\n\nMetin"],
])("%s %s %s is one decision with the site's spelling", (...row) => {
  expect(keyOf(...row)).toBe(keyOf("10. Daire", "2015/66", "2016/7"));
});

test.each([
  ["Ankara Bölge Adliye Mahkemesi 10. Daire", "2015/66", "2016/7"],
  ["10. Daire", "2015/660", "2016/7"],
  ["10. Daire", "2015/66", "2016/7-1"],
  ["10. Daire", "2015/66", "2016/7 (Yürürlüğü Durdurma)"],
  ["10. Daire", "2016/7", "2015/66"],
])("%s %s %s is another decision", (...row) => {
  expect(keyOf(...row)).not.toBe(keyOf("10. Daire", "2015/66", "2016/7"));
});

test("text_len counts code points, and citations that a row came with stay", () => {
  const text = "😀 HMK'nın 5. maddesi";
  expect(deriveColumns({ text })).toEqual({ text_len: 20, mevzuat_atif: ["6100/5"] });
  expect(deriveColumns({ text, columns: { mevzuat_atif: ["1/2/3"] } }).mevzuat_atif).toBeUndefined();
});

test("a baseline row's missing columns are worked out", () => {
  const text = '(Kapatılan)14. Hukuk Dairesi 2009/1 E. , 2010/2 K.\n\n"İçtihat Metni"';
  expect(importRow(objectRecord({ id: "yargitay:7", date: "2010-02-08", text, masked_count: 2 }))).toEqual({
    id: "7",
    text,
    maskedCount: 2,
    tallies: ["imported"],
    columns: {
      document_id: "7",
      court: "14. Hukuk Dairesi",
      esas_no: "2009/1",
      karar_no: "2010/2",
      karar_tarihi: "2010-02-08",
      year: 2010,
      month: 2,
      raw_sha256: null,
    },
  });
});

test("a baseline row that is junk, has no id or has an impossible date is counted", () => {
  expect(importRow(objectRecord({ id: 1, text: "Ben Robot Değilim" }))).toMatchObject({
    rejected: "junk_page",
    id: "1",
  });
  expect(importRow(objectRecord({ text: "a" }))).toMatchObject({ rejected: "unreadable" });
  expect(importRow(objectRecord({ id: 1, text: "a", karar_tarihi: "2913-06-17", year: 2913 }))).toMatchObject({
    tallies: ["imported", "invalid_date"],
    columns: { karar_tarihi: null, year: null, month: null },
  });
});

test("only the rows of the other four courts are passed over", () => {
  const rows = [{ source: "emsal" }, { id: "aym_bb:1" }, { source: "yargitay" }, { source: "my_name" }, { id: "1" }];
  expect(rows.map((row) => isOtherCourt(objectRecord(row), "yargitay"))).toEqual([true, true, false, false, false]);
});
