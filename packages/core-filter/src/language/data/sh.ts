import type { LanguageData } from "../language-data.js";

export default {
  name: "Serbo-Croatian",
  regions: ["RS", "HR", "BA", "ME"],
  neighbours: ["bs", "hr", "sr"],
} satisfies LanguageData;
