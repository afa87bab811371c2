import type { LanguageData } from "../language-data.js";

export default {
  name: "Minangkabau",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
