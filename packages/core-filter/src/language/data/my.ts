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
  words: [],
} satisfies LanguageData;
