import type { LanguageData } from "../language-data.js";

export default {
  name: "Cantonese",
  regions: ["HK", "MO", "CN"],
  words: [],
  neighbours: ["zh", "wuu"],
  markers: `嘅 係 喺 咗 唔 佢 哋 啲 嘢 冇 嗰 咁 噉 嚟 睇 乜 咩 畀 俾 嘞 喎 㗎 啱 搵 揾 諗 谂 攞 嚿 噃 咪 埋 喇 啫 嗮 瞓 嬲 餸 嚡`,
} satisfies LanguageData;
