import type { LanguageData } from "../language-data.js";

export default {
  name: "Sundanese",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
