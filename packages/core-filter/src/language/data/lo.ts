import type { LanguageData } from "../language-data.js";

export default {
  name: "Lao",
  regions: ["LA"],
  words: [],
} satisfies LanguageData;
