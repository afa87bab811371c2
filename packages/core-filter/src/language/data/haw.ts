import type { LanguageData } from "../language-data.js";

export default {
  name: "Hawaiian",
  regions: ["US"],
  words: `
    ka i o ke a me ma nā na e ua he ia ai ana no mai aku iho nō ho nei lā la kēia keia kēlā kela kēnā kena kekahi au
    wau oe māua maua kāua kaua lāua laua mākou makou kākou kakou oukou lākou lakou ko u kou kāu kau kona kāna kana kā
    iā ole ae akā aka inā ina nolaila laila ane pēlā pela penei pehea aha wai hea ehia loa wale paha pū pu hou mau pau
    apau nui li ili iki maika ino kahiko like pono hiki ekahi okahi elua ekolu ehā eha elima umi haneli kaukani mua
    hope loko waho luna lalo waena kanaka kānaka po keiki kamali wahine kāne kane makua ohana ali āina aina honua moku
    mokupuni aupuni kūlanakauhale kulanakauhale hale kula wahi hana kālā kala ola inoa ōlelo olelo mo puke mea ano
    manawa wā wa makahiki mahina pule pō kakahiaka mana ike lohe makemake hele noho kū ku hā awi ha lawe kōkua kokua
    omaka lilo kapa ī nīnau ninau nānā nana kākau kakau heluhelu mālama malama aloha mahalo aia eia oiai oia ē kumu
    aole manao maikai hookahi poe hoi`,
} satisfies LanguageData;
