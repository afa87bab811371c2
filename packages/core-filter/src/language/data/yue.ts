import type { LanguageData } from "../language-data.js";

export default {
  name: "Cantonese",
  regions: ["HK", "MO", "CN"],
  labels: {
    phone: `電話, 手機, 手提, 傳真, 熱線`,
    calling: `聯絡, 致電`,
    identity: `身份證, 護照`,
    account: `銀行戶口, 戶口號碼`,
    password: `密碼`,
  },
  neighbours: ["zh", "wuu"],
  markers: `嘅 係 喺 咗 唔 佢 哋 啲 嘢 冇 嗰 咁 噉 嚟 睇 乜 咩 畀 俾 嘞 喎 㗎 啱 搵 揾 諗 谂 攞 嚿 噃 啫 嗮 瞓 嬲 餸 嚡`,
  lostTo: "zh",
} satisfies LanguageData;
