import type { LanguageData } from "../language-data.js";

export default {
  name: "Sicilian",
  regions: ["IT"],
  words: `
    di e lu la a u ca chi in nta ntô ntâ nni li i un na nu pi ppi cu ccu è si nun non dû dâ dî ô â sunnu su era eranu
    fu foru statu stata essiri èssiri havi avi hannu avìa aviri pò ponnu fa fici fattu fari dici dissi dittu diri va
    veni vinni trova chiamatu macari puru videmma ma o comu quannu unni pirchì picchì dunca pirò tra ntra senza sutta
    supra doppu prima finu contra secunnu iu jo tu iddu idda nuautri nuàutri vuatri iddi mi ti ci cci so sò mè nostru
    stu sta sti chistu chista chisti chiddu chidda chiddi ddu dda tuttu tutti tutta ogni àutru àutra àutri autri
    quarchi nuddu nenti tantu assai picca cchiù chiù menu accussì ora oggi òi aieri dumani sempri mai ancora già sulu
    ccà ddà bonu beni unu dui du tri quattru cincu deci centu milli primu ùrtimu novu nova granni nicu nica vecchiu
    annu anni jornu jorna tempu vota voti genti omu fìmmina figghi vita paisi cità munnu travagghiu casa locu parti
    nomu cosa cosi lingua cumuni abbitanti quali stissu`,
} satisfies LanguageData;
