import type { LanguageData } from "../language-data.js";

export default {
  name: "Shan",
  regions: ["MM"],
  words: `
    ၵ ၶ င ၸ သ ၺ တ ထ ၼ ပ ၽ ၾ မ ယ ရ လ ဝ ႁ ဢ ႃ ိ ီ ု ူ ေ ႄ ဵ ႅ ႆ ွ ႂ ် ံ ႇ ႈ း ႉ ႊ ျ ြ`,
} satisfies LanguageData;
