import type { LanguageData } from "../language-data.js";

export default {
  name: "Hawaiian",
  regions: ["US"],
  words: [
    `ka i o ke a me ma nā na e ʻo ua he ia ai ʻana ana no mai aku iho aʻe nō hoʻi ho nei lā la kēia keia kēlā kela
    kēnā kena kekahi au wau ʻoe oe māua maua kāua kaua lāua laua mākou makou kākou kakou ʻoukou oukou lākou lakou
    koʻu ko u kaʻu kou kāu kau kona kāna kana kā iā iaʻu ʻia ʻaʻole ole ʻae ae ʻole akā aka inā ina nolaila laila
    ʻaneʻi ane pēlā pela penei pehea aha wai hea ʻehia ehia loa wale paha pū pu hou mau pau apau nui liʻiliʻi li
    ili iki maikaʻi maika ʻino ino kahiko like pono hiki ʻekahi ekahi hoʻokahi okahi ʻelua elua ʻekolu ekolu ʻehā
    ʻeha ehā eha ʻelima elima ʻumi umi haneli kaukani mua hope loko waho luna lalo waena kanaka kānaka poʻe po
    keiki kamaliʻi kamali wahine kāne kane makua ʻohana ohana aliʻi ali ʻāina ʻaina āina aina honua moku mokupuni
    aupuni kūlanakauhale kulanakauhale hale kula wahi hana kālā kala ola inoa ʻōlelo ʻolelo ōlelo olelo moʻolelo
    mo puke mea ʻano ano manawa wā wa makahiki mahina pule pō kakahiaka manaʻo mana ʻike ike lohe makemake hele
    noho kū ku loaʻa hāʻawi haʻawi hā ha awi lawe kōkua kokua hoʻomaka omaka hoʻohana lilo kapa ʻī ʻi ī haʻi
    nīnau ninau nānā nana aʻo kākau kakau heluhelu mālama malama aloha mahalo aia eia ʻoiai oiai ʻoia oia ʻē ʻe ē
    kumu aole manao maikai hookahi poe hoi`,
  ],
} satisfies LanguageData;
