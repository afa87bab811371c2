import type { LanguageData } from "../language-data.js";

export default {
  name: "Banjar",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
