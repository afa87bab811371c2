import type { LanguageData } from "../language-data.js";

export default {
  name: "Thai",
  regions: ["TH"],
  words: [],
} satisfies LanguageData;
