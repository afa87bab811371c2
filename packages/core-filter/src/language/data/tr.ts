import type { LanguageData } from "../language-data.js";

export default {
  name: "Turkish",
  regions: ["TR", "CY"],
  words: [`ve bir bu`],
} satisfies LanguageData;
