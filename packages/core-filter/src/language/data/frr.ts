import type { LanguageData } from "../language-data.js";

export default {
  name: "North Frisian",
  regions: ["DE"],
  words: `
    a at di det dat en an un uun faan foon fan as üs mä me för tu to üüb aw ai ei ek uk ok hi hat jo ja ik dü wi jam
    ham har sin san min din hör jar sok wiar wus wjarn sen wees weesen hee heet haa hed wurt wurd wurden wårt koon kön
    skal schal mut wal maaget jaft jeft gongt komt kaam leit stäänt het hiart brükt näämd oober ober of unti wan wat
    huar hü hoker diar deer heer nü daaling jister maaren imer leewen nimer weder al bluas föl fööl muar mör gud tuup
    turag ütj üt bi efter eefter auer ouer oner twesken twasche saner jin troch döör am bit sant aal ale arke ööder
    öler ian een tau tou trii tri fjauer fiiw sääks tjiin iarst iarste jarst leetst nei grat grate letj letje ual juar
    juaren iir dai daar tidj tid lidj minsken maan wüf jongen leewent lun lönj stääd taarep welt werk hüs dial nööm
    spriak spräke gemeen eilun`,
} satisfies LanguageData;
