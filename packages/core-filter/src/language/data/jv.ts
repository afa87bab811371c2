import type { LanguageData } from "../language-data.js";

export default {
  name: "Javanese",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
