import type { LanguageData } from "../language-data.js";

export default {
  name: "Wu Chinese",
  regions: ["CN"],
  neighbours: ["zh", "yue"],
  markers: `勿 侬 儂 搿 箇 呒 嘸 覅 朆 哉 㑚 伲 𠲎`,
  lostTo: "zh",
} satisfies LanguageData;
