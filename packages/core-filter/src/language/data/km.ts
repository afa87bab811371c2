import type { LanguageData } from "../language-data.js";

export default {
  name: "Khmer",
  regions: ["KH"],
  words: [
    `ា ន រ ក ម ប ង ត ស ល ទ យ ព ដ វ ច អ ណ គ ហ ជ ថ ខ ធ ភ ញ ផ ឡ ឆ ឹ ឺ ិ ី ុ ូ ួ ើ ឿ ៀ េ ែ ៃ ោ ៅ ំ ះ ់ ៉ ៊ ៍ ័ ្ ឯ ឱ`,
  ],
} satisfies LanguageData;
