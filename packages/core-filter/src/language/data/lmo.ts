import type { LanguageData } from "../language-data.js";

export default {
  name: "Lombard",
  regions: ["IT", "CH"],
  words: `
    de e el la l in a che i di del è un una per con al da se ul ol dal dela dol ind int sura sul anca ma o minga mia
    no hinn inn era eren eran staa stada stat vess vèss gh ga gha ha hann aveva gheva pò poden fa faa fà dis dii và
    vegn vegnì troeuva tröa ciamaa ciamada mi ti lu lee lü nun vialter lor lur me te ghe ne so sò soa sua soeu nost
    quest questa quell quella chest chesta chel chela quei tucc tüt tutt tuta ogni alter olter oltra quaj quai nissun
    nient nagot nagott tant tanti poch pussee püsee pü men inscì issé insì come cume cuma quand indove indoe perchè
    perché donca però intra tra senza sota dopo dòpo prima fina contra segond adess incoeu incö ier doman semper mai
    ancamò amò giamò domà chì lì ben vun vuna duu dò dü trii tri quatter quater cinch des cent mila primm prim ultim
    noeuv növ grand granda piscinin vegg bon ann agn dì temp voeulta völta gent òmm donna fioeu vita paes paés cità
    mond lavorà cà sit part nomm nom ròba lengua comun cumün comü abitant`,
} satisfies LanguageData;
