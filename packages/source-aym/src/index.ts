import { courtOptions, defineCourtSource } from "@pustaka/court-tr";
import { documentsOf } from "@pustaka/io";
import * as z from "zod";
import { AYM, aymSite, COURT_NAME } from "./protocol.js";

const KINDS = {
  norm: {
    publishedAs: "aym_norm",
    title: "Anayasa Mahkemesi (Constitutional Court), norm review",
    homepage: "https://normkararlarbilgibankasi.anayasa.gov.tr",
    kararTipi: "NormDenetimi",
    firstMonth: "1962-01",
  },
  individual: {
    publishedAs: "aym_bb",
    title: "Anayasa Mahkemesi (Constitutional Court), individual applications",
    homepage: "https://kararlarbilgibankasi.anayasa.gov.tr",
    kararTipi: "BireyselBasvuru",
    firstMonth: "2012-09",
  },
} as const;

const options = courtOptions.extend({
  kind: z.enum(["norm", "individual"]).default("norm").describe("Norm review, or individual applications."),
});
export type AymOptions = z.infer<typeof options>;

const aym = defineCourtSource<AymOptions>({
  name: "aym",
  options,
  publishedAs: ({ kind }) => KINDS[kind].publishedAs,
  title: ({ kind }) => KINDS[kind].title,
  homepage: ({ kind }) => KINDS[kind].homepage,
  soleCourt: COURT_NAME,
  protocols: [AYM],
  site({ kind, endpoint }) {
    const { homepage, kararTipi, firstMonth } = KINDS[kind];
    // The two hosts are one backend.
    const backend = endpoint === undefined ? "anayasa.gov.tr" : undefined;
    return aymSite({ endpoint: endpoint ?? homepage, backend, kararTipi, firstMonth });
  },
});

export default aym;
export const documents = documentsOf(aym);
