import type { LanguageData } from "../language-data.js";

export default {
  name: "Neapolitan",
  regions: ["IT"],
  words: `
    e o a ca che de d nu na n ô â dô dâ cu pe pè int dint dinto ncopp ncoppa è so songo sò era erano fuje stato essere
    tene teneno ha hanno aveva avé pò ponno fa fà facette fatto dice dicette ditto dì va vene venette trova chiammato
    sta stanno steva nun non se ce nce ne pure ma si comme quanno addò pecché picché però tra nfra senza sotto aroppo
    doppo primma nfino contro io i tu isso essa nuje vuje lloro loro me te suojo soja mio nuosto stu sti chistu chisto
    chesta chiste chillo chella chille chello chesto chillu tutto tutte tutta ogne ato ata ate quacche quaccosa
    nisciuno niente tanto assaje poco cchiù meno accussì mo mò ogge aiere dimane sempe maje ancora già sulo ccà llà
    buono bbuono uno duje doje tre quatto cinche diece ciento mille primmo urdemo nuovo gruosso grossa piccerillo
    viecchio anno anne juorno juorne tiempo vota vote gente ommo femmena criature vita paese cità munno fatica casa
    posto parte nomme cosa cose lengua comune crestiane aggio saccio voglio simmo stammo`,
} satisfies LanguageData;
