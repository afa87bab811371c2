import type { LanguageData } from "../language-data.js";

export default {
  name: "Romansh",
  regions: ["CH"],
  words: `
    da e il la en ils las che in ina a per cun dal dals l è èn era eran stà stada esser ha han aveva avair po pon fa
    fatg far di ditg dir va vegn vegnan vegnì vegnida vegnids chatta numnà na betg sa er dentant ma u sche sco cur nua
    pertge perquai damai tranter senza sut sur sin suenter avant fin enfin cunter tenor dapi durant vers jau ti el
    ella nus vus els ellas ins ses sia sias lur mes mia noss nossa quest questa quests questas quel quella quels quai
    tge tgi tut tuts tuttas mintga auter autra auters autras insaquants intgins nagin nagut insatge bler blers bleras
    pauc pli fitg main uschia ussa oz ier damaun adina mai anc gia mo be qua là bain dus duas trais quatter tschintg
    diesch tschient milli emprim emprima segund ultim davos nov nova grond gronda pitschen vegl bun buna onn onns dis
    temp giada glieud persunas um dunna uffants vita pajais citad mund lavur chasa lieu part num chaussa lingua
    linguatg vischnanca abitants medem tschentaner moda duai sto vul ed ad al als ch d s ei buca dalla dils igl eir
    nun ün üna`,
} satisfies LanguageData;
