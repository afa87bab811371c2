import type { LanguageData } from "../language-data.js";

export default {
  name: "Burmese",
  regions: ["MM"],
  labels: {
    phone: `ဖုန်း`,
    calling: `ဆက်သွယ်`,
    identity: `မှတ်ပုံတင်, နိုင်ငံကူးလက်မှတ်`,
    account: `အကောင့်နံပါတ်`,
  },
  words: `
    က ခ ဂ င စ ဆ ဇ ည တ ထ ဒ န ပ ဖ ဗ ဘ မ ယ ရ လ ဝ သ ဟ အ ဥ ဦ ဧ ာ ါ ိ ီ ု ူ ေ ဲ ံ ့ း ် ျ ြ ွ ှ ္ ဏ ဓ`,
} satisfies LanguageData;
