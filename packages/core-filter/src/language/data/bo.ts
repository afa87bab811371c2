import type { LanguageData } from "../language-data.js";

export default {
  name: "Tibetan",
  regions: ["CN", "IN", "NP"],
  words: [],
} satisfies LanguageData;
