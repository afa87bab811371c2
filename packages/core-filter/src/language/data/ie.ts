import type { LanguageData } from "../language-data.js";

export default {
  name: "Interlingue",
  regions: [],
  words: `
    li de e in un que a es del al por con ne se per su quam plu ti ci to il ella it ili yo tu noi vu me te le la les
    nos lor mi nor vor ma o si anc ha hat hay have havet haver esset esser va vell posse posset deve vole save di dit
    dir fa fat far ear veni venit vider dar trova existe usa usat inter sin sur súper sub pos ante durant contra secun
    desde til vers circa ex pro nam quande u qui quel queles quo qualmen omni omnes chascun altri altres alcun quelc
    alquo nequo null mult multi poc sam self tal tam talmen tande alor nu hodie yer deman sempre nequande sovente
    ancor ja ta bon minu tre tro solmen presc fórsan támen dunc tis du tri quar quin deci cent mill unesim duesim
    ultim nov grand litt annu annus die dies témpor vez vezes hom homes mann fémina person persones vive land landes
    cité munde labor dom loc parte nómine cose coses lingue lingues paroles exemple maniere secul mersí yes`,
} satisfies LanguageData;
