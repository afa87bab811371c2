import type { LanguageData } from "../language-data.js";

export default {
  name: "Mon",
  regions: ["MM", "TH"],
  words: `
    က ခ ဂ ၚ စ ဆ ဇ ၛ ည ဍ ဏ တ ထ ဒ န ပ ဖ ဗ ဘ မ ယ ရ လ ဝ သ ဟ ဠ ၜ အ ၝ ဣ ဥ ဨ ာ ါ ိ ဳ ု ူ ေ ဲ ဴ ဵ ံ း ် ျ ြ ွ ှ ္ ၞ ၟ ၠ`,
} satisfies LanguageData;
