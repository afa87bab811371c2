import type { LanguageData } from "../language-data.js";

export default {
  name: "West Frisian",
  regions: ["NL"],
  words: `
    de it fan en yn in is dat op te foar mei dy t net oan der ek as om troch mar by hy waard nei út dan se noch of hat
    oer wie ta ik je wurde wurdt wy wol al mear dizze hawwe ha dit sa kin jier gjin har harren him wat no hie sy hja
    jo do my ús myn dyn syn jim sil soe sille kinne koe moat moatte wolle wiene wienen waarden bin binne bist haw
    hiene west giet gean gie komt komme kaam stiet meitsje makket makke dwaan docht dien seit sei sizze sjen witte wit
    krije krige litte bliuwt leit neffens tsjin ûnder tusken sûnt sûnder binnen bûten efter omdat want dus doe wylst
    hoewol lykas lykwols dochs dêr hjir wêr wa hoe wêrom wannear hokker dêrom dêrnei dêrby wer altyd nea faak soms
    hjoed juster moarn earder letter earst hieltyd allinnich allinne sels benammen foaral hast sawat likernôch miskien
    fansels echt hiel tige soad folle bytsje minder goed better efkes tegearre werom ôf fuort ja nee alle alles
    allegear eat neat immen nimmen elk elkenien oare oar guon inkele beide eigen ien twa trije fjouwer fiif seis tsien
    hûndert tûzen earste twadde lêste nije nij grutte grut lytse lyts âlde jierren dei dagen tiid kear wike moanne
    oere minsken man frou bern libben lân stêd doarp wrâld wurk hûs plak diel namme tal wize ôfrûne mooglik bygelyks
    ris krekt graach tank taal ieu neamd brûkt`,
} satisfies LanguageData;
