import type { LanguageData } from "../language-data.js";

export default {
  name: "Palatine German",
  regions: ["DE"],
  words: `
    de die un is isch in vun vum im mit e en ä uf uff zu fer fa aa ach hot hod sich als dass wu ned net nit sin sinn
    war warn gewest gwesd worre worn werd wärd werre bei am eme ere zum aus noch iwwer iwwa awwer awwa odder odda so
    wie wann ich du er mer mir ihr sei soi seim mei moi des dem denne derre hab hawwe hänn hen hän kann kenne muss
    soll gebt gibd gewwe geht gehd kummt kummd kumme steht schdehd liegt lischd macht mache gemacht gmachd sacht
    gsacht saache weeß heeßt häßd gheert unner unna zwische ohne gege gesche dorch um bis seit wesche weil dann doch
    do dort jetz heit geschdern morje immer imma nie widder widda schun nur sogar fascht ganz viel mehr bissel gut
    guud besser zamme zurick ab jo nää alle alles nix ebbes kää kä keen jeder anner annere selwer ääns ää zwee zwää
    drei vier finf erscht erschde zwett letschde neie groß klää kleene alde johr johre daach dag zeit zaid mol woch
    leit lait mensche fraa kinner lewe land schdadt dorf weld arwed haus ort deel dääl name schbrooch gemää oiwohner`,
  borrowsFrom: "de",
  mixedWith: ["de"],
} satisfies LanguageData;
