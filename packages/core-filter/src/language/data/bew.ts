import type { LanguageData } from "../language-data.js";

export default {
  name: "Betawi",
  regions: ["ID"],
  words: `
    aye ame ape aje ade die kite ye nye nyang entu ntu ntuh ni udeh udah kagak kaga ama gue gua lu elu ane ente nyak
    enyak babe baba engkong encang encing empok mpok abang bocah bae bagen pan dah mane gimane kemane dimane siape
    kenape ngapa ngape berape bise mase kate katenye dienye punye tanye nanye same lame name care suke kaye bener pegi
    pigi ude sude rumeh mereke kerje due tige lime semue semuenye biase biasenye rasenye akhirnye soalnye makenye
    pokoknye namenye tuenye ampe ampé sampe kalo emang demen ogah kudu danta ora ilok pisan noh nih tuh dimari dimarih
    sono kesono disono begimana begimane pegimane gegara lantaran ngomong ngarti belon belom ntar entar tibang cuman
    doang mulu melulu pada karna karne maen laen aer ati ari abis ampir ilang idup item ujan`,
  borrowsFrom: "id",
  lostTo: "id",
} satisfies LanguageData;
