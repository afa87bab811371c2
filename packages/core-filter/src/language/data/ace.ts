import type { LanguageData } from "../language-data.js";

export default {
  name: "Acehnese",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
