import type { LanguageData } from "../language-data.js";

export default {
  name: "Central Bikol",
  regions: ["PH"],
  words: `
    an sa kan nin na mga asin saka si ni ki sarong saro ini iyan idto iyo dai bako bakong igwa igwang may mayo mayong
    para hale hali gikan huli ta kun o pero alagad man sana lang pa baga daa siya sinda niya ninda ako ko ika mo ka
    kami kita kamo niamo mi niato nindo saiyang saindang sakuyang saimong satuyang samuyang saiya sainda sako saimo
    satuya kaini kaiyan kaidto digdi duman diyan ngunyan ngonyan pagkatapos bago mantang sagkod poon puon kaya dawa
    maski gabos lambang iba ibang nagkapira dakul dakol duwa duwang tulo tolo apat lima sampulo enot inot taon aldaw
    bulan oras panahon tawo nasyon banwaan siyudad harong buhay kinaban aki bagay lugar ngaran kabtang paagi laog
    luwas itaas tahaw harani dakula dakulang sadit marhay maray sabi sinabi susog ano tano siisay sain pira kaipuhan
    puwede pwede gusto aram nagin magin ginibo gibo nahiling yaon ngani nanggad giraray siring arog manungod tanganing
    ngarig pag sadiri bilog`,
} satisfies LanguageData;
