import type { LanguageData } from "../language-data.js";

export default {
  name: "Volapük",
  regions: [],
  words: `
    e in binon a ko de se su pro al fa dö ad no ed u ud ab i id kel kels keli kelas at ats et atos ob ol om of on obs
    oms ons oba oka okik omik ona onas binom binof binons äbinon äbinom äbinons binön labon labons älabon älabom topon
    topons lödanis lödans lödanas lödanefa belödanis zif zifa vilag komot ziläk topäd topäda tat län läna yel yela
    yelas yelü yels del dels tim men mens menas pösods man vom cils famüls lif vol dom nem pük dil bal tel kil fol lul
    deg tum mil balid telid nulik gretik smalik gudik valik valiks votik mödik mödiks anik alik ek bos nos nek ven if
    bi das äs ka lä nen pos bü dü jü ta vü sus dis ma me demü nu ai neai nog ya te vemo mu plu is us kis kim lio kanon
    muton vilon sagon äsagom dunön sürfati mö videtü lunetü`,
} satisfies LanguageData;
