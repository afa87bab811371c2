import type { LanguageData } from "../language-data.js";

export default {
  name: "Khmer",
  regions: ["KH"],
  labels: {
    phone: `ទូរស័ព្ទ, ទូរសព្ទ`,
    calling: `ទំនាក់ទំនង, ទាក់ទង`,
    identity: `អត្តសញ្ញាណប័ណ្ណ, លិខិតឆ្លងដែន`,
    account: `លេខគណនី`,
  },
  words: `
    ា ន រ ក ម ប ង ត ស ល ទ យ ព ដ វ ច អ ណ គ ហ ជ ថ ខ ធ ភ ញ ផ ឡ ឆ ឹ ឺ ិ ី ុ ូ ួ ើ ឿ ៀ េ ែ ៃ ោ ៅ ំ ះ ់ ៉ ៊ ៍ ័ ្ ឯ ឱ`,
} satisfies LanguageData;
