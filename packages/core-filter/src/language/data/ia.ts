import type { LanguageData } from "../language-data.js";

export default {
  name: "Interlingua",
  regions: [],
  words: `
    le de e in un que a es del al pro con non se per su como plus iste ille illa illo illes io tu nos vos me te lor mi
    nostre vostre ma sed o si anque etiam ha habeva haber esseva era esser essera essite son pote poteva poter debe
    vole sape dice diceva dicer face faceva facer facite va vade veni vider dar trova existe usa usate inter sin sur
    super sub post ante durante contra secundo desde depost usque verso circa ab ex proque perque quando ubi qui qual
    quales cuje tote totes omne cata altere alteres alcun alcunes alique nihil necun nulle multe multes poc mesme ipse
    tal tanto assi ita alora tunc nunc ora hodie heri deman sempre nunquam jammais sovente ancora jam ja hic ci ibi
    ben melio minus troppo solmente quasi forsan tamen totevia dunque ergo isto istes celle duo tres quatro cinque
    dece cento mille prime secunde ultime nove grande parve bon anno annos die dies tempore vice vices homine homines
    persona personas gente vita pais paises citate urbe mundo labor travalio casa loco parte nomine cosa cosas lingua
    linguas parolas exemplo maniera seculo gratias`,
} satisfies LanguageData;
