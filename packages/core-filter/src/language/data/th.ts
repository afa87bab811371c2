import type { LanguageData } from "../language-data.js";

export default {
  name: "Thai",
  regions: ["TH"],
  words: [
    `า น ร อ ก เ ง ม ย ล ว ด ท ส ต ิ ะ ป บ ค ห แ พ ข จ ใ ไ โ ช ี ั ุ ู ่ ้ ็ ื ึ ำ ์ ถ ผ ซ ธ ศ ณ ษ ญ ภ ฟ ฐ ฝ ฉ ๆ`,
  ],
} satisfies LanguageData;
