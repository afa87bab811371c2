import { expect, test } from "vitest";
import { findLabels, labelsOf } from "./labels.js";
import { loadIdentifier } from "./load-identifier.js";

const NAMED = {
  id: "ind_Latn",
  sr: "srp_Cyrl srp_Latn",
  ms: "zsm_Latn zlm_Latn",
  zh: "cmn_Hani zho_Hans zho_Hant",
  yue: "yue_Hani",
  ar: "arb_Arab",
  arz: "arz_Arab",
  fa: "pes_Arab prs_Arab fas_Arab",
  sw: "swh_Latn",
  no: "nob_Latn",
  nn: "nno_Latn",
  et: "ekk_Latn est_Latn",
  lv: "lvs_Latn",
  sq: "als_Latn",
  als: "gsw_Latn",
  tl: "fil_Latn tgl_Latn",
  hmn: "hnj_Latn mww_Latn",
  ps: "pbt_Arab",
  az: "azj_Latn",
  azb: "azb_Arab",
  ku: "kmr_Latn",
  ckb: "ckb_Arab",
  mn: "khk_Cyrl",
  ne: "npi_Deva",
  uz: "uzn_Latn",
  mg: "plt_Latn",
  pnb: "pnb_Arab",
  bjn: "bjn_Arab bjn_Latn",
  abs: "abs_Latn",
  hr: "hrv_Latn",
};
const large = { labels: [...Object.values(NAMED).flatMap((labels) => labels.split(" ")), "und_Latn", "zxx_Zzzz"] };
const names = (model, name) => labelsOf(model, name).map((position) => model.labels[position]);

function hintFor(model, name) {
  try {
    findLabels(model, name);
  } catch ({ hint }) {
    return hint;
  }
}

test.each(Object.entries(NAMED))("%s is %s", (language, labels) => {
  expect(names(large, language)).toEqual(labels.split(" "));
});

test("a label means itself alone, with fastText's prefix or without", () => {
  expect(names(large, "srp_Latn")).toEqual(["srp_Latn"]);
  expect(names(large, "__label__srp_Latn")).toEqual(["srp_Latn"]);
  expect(names(large, "ind_Arab")).toEqual([]);
});

test("each of lid.176's codes is its own label, and a language that it lacks has none", async () => {
  const model = await loadIdentifier();
  for (const label of model.labels) expect(names(model, label)).toEqual([label]);
  for (const language of ["ban", "ace", "mad", "bjn"]) expect(names(model, language)).toEqual([]);
});

test("an unknown name is refused with a few near labels", () => {
  expect(hintFor(large, "ind_latn")).toMatch(/labels are ind_Latn, /);
  expect(hintFor(large, "Malay")).toMatch(/labels are zsm_Latn, zlm_Latn, /);
  expect(hintFor(large, "hrw_Latn").match(/_[A-Z]/g)).toHaveLength(8);
  expect(hintFor({ labels: ["good", "bad"] }, "id")).toMatch(/^Its labels are bad, good\./);
});
