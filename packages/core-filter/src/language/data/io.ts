import type { LanguageData } from "../language-data.js";

export default {
  name: "Ido",
  regions: [],
  words: `
    la di e en de a da esas esis ne por me ke il el ol li ni vi tu ili kun pri sur qua qui quo quan quin ma anke ta ca
    ita ica to co per o od ed ad plu maxim min un du tri quar kin sis dek cent mil dum pos ante inter til sen pro
    segun che tra sub super kontre cirkum depos ye se nam ka kad do tamen quankam kam nek yes nur ja ankore mem tre
    tro tale lore ibe hike nun hodie hiere morge sempre nultempe ofte itere pose preske forsan bone multe kelke kande
    ube quale quante omna omni omno ula ulo nula nulo altra altri kelka multa multi sama ipsa sua lua lia mea vua nia
    su lu on esar esos esus havas havis havar povas povis devas volas savas dicis dicas facar facis divenis venis irar
    vidar donas trovas jacas komencis existas uzas naskis mortis yaro yari dio dii tempo foyo homo homi viro muliero
    vivo lando landi urbo mondo laboro domo loko parto nomo kozo linguo unesma duesma lasta nova granda mikra bona
    diversa tota danko exemple habitanti yarcento`,
} satisfies LanguageData;
