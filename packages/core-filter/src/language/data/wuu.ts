import type { LanguageData } from "../language-data.js";

export default {
  name: "Wu Chinese",
  regions: ["CN"],
  words: [],
  neighbours: ["zh", "yue"],
  markers: `勿 侬 儂 搿 箇 垃 啥 呒 嘸 覅 朆 佢 渠 弗 仔 辣 勒 哉 㑚 伲 嗰 𠲎`,
} satisfies LanguageData;
