import type { LanguageData } from "../language-data.js";

export default {
  name: "Alemannic",
  regions: ["CH", "DE", "FR", "AT", "LI"],
  words: `
    d de dr der s und un isch vo vu im in mit e en es uf z zue au für fir het hät hed sich als ass dass wo nit nid nöd
    ned si sin sind gsi gsii gsy worde wore wird wärde bi am em ere eme ime vom zum us noo nooch über iber aber oder
    no so wie wenn ich i du är er mir mer ihr ihre sy syni sini sim siner mi mini dä die das des dem däm dere sälle
    säll ha han hesch hend händ hän hei hätt cha chan ka chönne chönd mues muess söll wott git gää goht gaht go cho
    chunt chunnt kummt chumme stoht lit macht mache gmacht seit gsait gseit gsee gseh weiss gnennt bruucht ghört ghöre
    unter zwüsche zwische ohni gege dur dure um bis sit syt wäge wil will denn dänn doch do döt dört jetz jetzt hüt
    hit geschter morn immer nie wider scho nume nur sogar fascht ganz vil viil meh bitz guet besser zäme zämme zrugg
    ab jo nei alli alles nüt nix öppis ebis öpper kei keini jede anderi andere sälber eis ei zwei zwee drei drü vier
    föif fünf sächs zää erschte erscht zweite letschte neui nöi gross grossi chli chlii chlyni alti johr joor jahr tag
    zit zyt ziit mol wuche monet lüt lüüt mänsche maa frau chind läbe land stadt dorf wält arbet huus ort teil name
    sprooch gmeind gmei yywohner öppe eifach würkli`,
  borrowsFrom: "de",
  mixedWith: ["de"],
} satisfies LanguageData;
