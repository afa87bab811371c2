import type { LanguageData } from "../language-data.js";

export default {
  name: "Indonesian",
  regions: ["ID"],
  words: [`yang dan di dengan`],
} satisfies LanguageData;
