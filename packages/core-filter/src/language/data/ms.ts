import type { LanguageData } from "../language-data.js";

export default {
  name: "Malay",
  regions: ["MY", "BN", "SG"],
  words: [`yang dan`],
} satisfies LanguageData;
