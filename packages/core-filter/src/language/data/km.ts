import type { LanguageData } from "../language-data.js";

export default {
  name: "Khmer",
  regions: ["KH"],
  words: [],
} satisfies LanguageData;
