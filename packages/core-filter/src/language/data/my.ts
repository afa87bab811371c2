import type { LanguageData } from "../language-data.js";

export default {
  name: "Burmese",
  regions: ["MM"],
  words: [],
} satisfies LanguageData;
