import type { LanguageData } from "../language-data.js";

export default {
  name: "Thai",
  regions: ["TH"],
  labels: {
    phone: `โทร, โทรศัพท์, โทรสาร, เบอร์, เบอร์โทร, มือถือ, แฟกซ์, สายด่วน`,
    calling: `ติดต่อ, สอบถาม`,
    identity: `บัตรประชาชน, ประจำตัวประชาชน, ผู้เสียภาษี, หนังสือเดินทาง, พาสปอร์ต`,
    account: `เลขบัญชี, เลขที่บัญชี, บัญชีเลขที่`,
    password: `รหัสผ่าน`,
  },
  words: `
    า น ร อ ก เ ง ม ย ล ว ด ท ส ต ิ ะ ป บ ค ห แ พ ข จ ใ ไ โ ช ี ั ุ ู ่ ้ ็ ื ึ ำ ์ ถ ผ ซ ธ ศ ณ ษ ญ ภ ฟ ฐ ฝ ฉ ๆ`,
} satisfies LanguageData;
