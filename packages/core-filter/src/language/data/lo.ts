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
  words: `
    າ ນ ກ ເ ງ ອ ມ ວ ລ ດ ບ ສ ທ ະ ຍ ຕ ປ ຫ ຄ ພ ຂ ຈ ແ ໃ ໄ ໂ ຊ ີ ັ ິ ຸ ູ ົ ່ ້ ື ຶ ຳ ຼ ຖ ຜ ຢ ຮ ຟ ຝ ໍ ໜ ໝ ຣ ໆ`,
} satisfies LanguageData;
