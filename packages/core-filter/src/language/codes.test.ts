import { describe, expect, it } from "vitest";
import { languageCode, offerLanguages, readLanguages } from "./codes.js";
import { LANGUAGES } from "./find-language.js";

describe("languageCode", () => {
  it.each([
    ["id", "ind|id-ID|ID|id_ID.UTF-8|in|Indonesian| indonesian |ind_Latn|Bahasa Indonesia"],
    ["ms", "zsm_Latn|msa|may|Malay|Bahasa Melayu|ms-MY"],
    ["jv", "jav|jw|Basa Jawa|JAVANESE"],
    ["tr", "tur|Türkçe|turkce|TR"],
    ["no", "nb|nob_Latn|nor|nb-NO|Norwegian Bokmål"],
    ["tl", "fil|tgl|fil_Latn|Filipino|Tagalog"],
    ["sh", "hbs|hbs_Latn"],
    ["sr", "srp_Cyrl|sr-Latn"],
    ["bh", "bho|bho_Deva"],
    ["als", "gsw|gsw_Latn|Swiss German"],
    ["sq", "als_Latn|sqi"],
    ["zh", "cmn_Hani|zh-Hant-TW|zho|中文"],
    ["yue", "zh-yue|yue_Hani"],
  ])("gives %s for %s", (code, forms) => {
    for (const form of forms.split("|")) expect(languageCode(form), form).toBe(code);
  });

  it("keeps each of our codes, and finds each by its name", () => {
    for (const [code, { name }] of LANGUAGES) expect([languageCode(code), languageCode(name)]).toEqual([code, code]);
  });

  it("keeps a code that has no data file, since a model of the user's may know it", () => {
    expect(["qaa", "bbc_Latn", "XX"].map(languageCode)).toEqual(["qaa", "bbc", "xx"]);
  });
});

describe("readLanguages", () => {
  it.each([["id,jv,su"], ["id, jv, su,"], ["id jv su"], ["[id, jv, su]"], [["ind", "Javanese", "id", "su", "jv"]]])(
    "reads %j as a list",
    (given) => expect(readLanguages(given)).toEqual(["id", "jv", "su"]),
  );

  it("offers the code for a misspelt name, and for a country's", () => {
    expect(() => readLanguages("id,Indonesean")).toThrow(/"Indonesean" is no language.*Did you mean id \(Indonesian\)/);
    expect(offerLanguages("jp")).toBe("Did you mean ja (Japanese)?");
  });

  it.each([[""], [" , "], [[]], ["../id"], ["12"], ["bahasa"]])("refuses %j", (given) => {
    expect(() => readLanguages(given)).toThrow(/Give a code|Did you mean/);
  });
});
