import type { LanguageData } from "../language-data.js";

export default {
  name: "Tsonga",
  regions: ["ZA", "MZ", "ZW"],
  words: `
    ku hi na a va ya wa swi ka leswaku eka u i ni la ra xa swa ta ma bya xi ri yi ti byi wu ndzi mi kambe kumbe loko
    hikuva kutani naswona tanihi leswi leyi lowu leri lexi lava leti lama lebyi loyi sweswo yoleyo wolowo sweswi laha
    kona kwalaho lomu mina wena yena hina n wina vona yona swona rona xona tona wona byona yakwe wakwe vakwe hinkwavo
    hinkwaswo hinkwayo hinkwato hinkwawo hinkwerhu un wana van swin yin tin swo vo to yo wo ro xo tala ngopfu swinene
    ntsena nakambe kahle e ina yini mani kwihi rini njhani hikwalaho hambi hambiswiritano endzhaku emahlweni exikarhi
    ehenhla ehansi endzeni ehandle kusuhi sukela fikela namuntlha tolo mundzuku munhu vanhu vana wansati vavasati
    wanuna vavanuna manana tatana ndyangu tiko matiko misava mfumo doroba ndhawu tindhawu yindlu kaya xikolo ntirho
    mintirho mali mati swakudya vutomi vito rito marito nchumu swilo mhaka timhaka ndlela nkarhi lembe malembe siku
    masiku hweti vhiki mbirhi vambirhi nharhu mune ntlhanu khume sungula vula vule te vulavula endla endle endliwa
    tirha tirhisa kuma tiva rhandza famba nyika pfuna fanele kota nga nge ha se le ve vile lonkulu leyikulu lerikulu
    lowukulu nkoka xikwembu mayelana xikombiso fana hambana katsa`,
} satisfies LanguageData;
