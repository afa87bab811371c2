import type { LanguageData } from "../language-data.js";

export default {
  name: "Haitian Creole",
  regions: ["HT"],
  words: `
    nan yo ki li pou a an la yon ak se te pa sa nou ou mwen m l k y n w ap gen fè de men sou tout moun kòm lè si oswa
    oubyen epi e paske poutèt pandan apre anvan avan depi jiska san ant anba anwo anndan deyò devan dèyè kote bò avè
    avèk ka kapab dwe ta pral va fin fèk konn konnen di bay ba ale al vin vini pran mete wè tande vle bezwen jwenn
    rive rete pase pale mande kòmanse kontinye sèvi itilize travay viv mouri genyen ye fèt rele kreye ede peyi vil
    lavi tan ane lane jou mwa semèn fwa jodi jodia yè demen kounye kounya toujou janm deja ankò tou sèlman byen mal
    plis pi mwens anpil trè twò kèk chak lòt menm okenn anyen bagay pèsonn youn twa kat senk sis dis mil premye dezyèm
    dènye gwo piti nouvo bon bèl timoun fanm gason pitit fanmi kay dlo lajan non pati fason jan kesyon pwoblèm leta
    pèp mond lemonn kisa kilès kijan poukisa konbyen èske wi konsa ladan lan sila ansanm kont dapre selon tankou donk
    poko ni ke`,
} satisfies LanguageData;
