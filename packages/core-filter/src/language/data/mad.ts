import type { LanguageData } from "../language-data.js";

export default {
  name: "Madurese",
  regions: ["ID"],
  words: [`di`],
} satisfies LanguageData;
