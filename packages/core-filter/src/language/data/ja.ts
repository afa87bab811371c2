import type { LanguageData } from "../language-data.js";

export default {
  name: "Japanese",
  regions: ["JP"],
  labels: {
    phone: `電話, 携帯, ケータイ, ファックス, ファクス, フリーダイヤル, 連絡先, 直通`,
    calling: `連絡, 問い合わせ, 問合せ, 問合わせ`,
    identity: `マイナンバー, 個人番号, パスポート, 旅券, 免許証, 在留カード, 保険証, 年金番号`,
    account: `口座番号, 口座, 普通預金`,
    password: `パスワード`,
  },
  words: [],
} satisfies LanguageData;
