import type { LanguageData } from "../language-data.js";

export default {
  name: "Japanese",
  regions: ["JP"],
  words: [],
} satisfies LanguageData;
