import type { LanguageData } from "../language-data.js";

export default {
  name: "Chinese",
  regions: ["CN", "TW", "HK", "SG", "MO", "MY"],
  words: [],
  neighbours: ["yue", "wuu"],
  markers: `的 了 是 在 们 們 这 這 那 他 她 没 沒 和 说 說 么 麼 吗 嗎 些 很 也 把 给 給 看 哪 呢 吧`,
} satisfies LanguageData;
