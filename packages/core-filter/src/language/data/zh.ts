import type { LanguageData } from "../language-data.js";

export default {
  name: "Chinese",
  regions: ["CN", "TW", "HK", "SG", "MO", "MY"],
  labels: {
    phone: `电话, 電話, 手机, 手機, 座机, 座機, 传真, 傳真, 热线, 熱線, 专线, 專線, 联系方式, 聯絡方式, 聯繫方式, 微信, 手提`,
    calling: `联系, 聯繫, 聯絡, 联络, 致电, 致電, 拨打, 撥打, 来电, 來電, 电联, 号码, 號碼`,
    identity: `身份证, 身份證, 身分證, 护照, 護照, 税号, 稅號, 纳税人识别号, 社保号, 证件号, 證件號`,
    account: `银行账号, 銀行帳號, 银行账户, 銀行帳戶, 银行卡, 账号, 帳號, 卡号`,
    password: `密码, 密碼`,
  },
  words: [],
  neighbours: ["yue", "wuu"],
  markers: `的 了 是 在 们 們 这 這 那 他 她 没 沒 和 说 說 么 麼 吗 嗎 些 很 也 把 给 給 看 哪 呢 吧`,
} satisfies LanguageData;
