import type { LanguageData } from "../language-data.js";

export default {
  name: "Balinese",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
