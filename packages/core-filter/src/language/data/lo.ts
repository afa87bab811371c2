import type { LanguageData } from "../language-data.js";

export default {
  name: "Lao",
  regions: ["LA"],
  labels: {
    phone: `ໂທ, ໂທລະສັບ, ມືຖື`,
    calling: `ຕິດຕໍ່`,
    identity: `ບັດປະຈຳຕົວ, ໜັງສືຜ່ານແດນ`,
    account: `ເລກບັນຊີ`,
    password: `ລະຫັດຜ່ານ`,
  },
  words: [],
} satisfies LanguageData;
