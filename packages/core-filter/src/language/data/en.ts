import type { LanguageData } from "../language-data.js";

export default {
  name: "English",
  regions: ["US", "GB", "CA", "AU", "IE", "NZ", "IN", "ZA"],
  words: [`the of and to`],
} satisfies LanguageData;
