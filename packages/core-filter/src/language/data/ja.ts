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
  words: `
    の に は を た が で て と し れ さ あ い う え お か き く け こ す せ そ ち つ な ぬ ね ひ ふ へ ほ ま み む め
    も や ゆ よ ら り る ろ わ ん っ ゃ ゅ ょ ぎ ぐ げ ご ざ じ ず ぜ ぞ だ ど ば び ぶ べ ぼ ン ス ル ト ラ リ イ ク
    ア シ タ ド ッ レ カ マ コ フ ロ テ ジ プ バ ブ メ サ ナ デ オ グ ム キ ニ チ ィ ウ ミ ビ エ ャ パ ュ ダ セ ハ モ
    ノ ネ ベ ワ ガ ソ ズ ケ ョ ェ ボ 日 人 一 大 年 本 中 出 国 会 事 時 上 見 行 者 分 生 自 合 的 業 間 言 方 前 後
    手 発 地 同 思 場 対 長 子 学 月 今 新 気 私 何 円 内 部 社 定 入 動 実 問 物 理 関 家 力 高 体 化 性 用 通`,
  borrowsFrom: "zh",
} satisfies LanguageData;
