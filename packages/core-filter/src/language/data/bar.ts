import type { LanguageData } from "../language-data.js";

export default {
  name: "Bavarian",
  regions: ["DE", "AT"],
  words: `
    de da und is in a vo im mit des dea d s an af auf zu fia aa ah hod hot si sie ois dass wo ned net nit san sand woa
    wor woan gwen gwesn worn wead wiad wern bei am ana oana oam vom zum aus noch nochm iba üba owa oba oda no so wia
    wann wenn i du ea mia ma es eana eahm eam ihra sei seine seim mei meine dei uns eich dem den dera hob hosd ham hom
    hamm hobn häd ko kon kenna kina muass soi wui woin gibt gem geht geh kimmt kumt kemma kumma steht liegt mocht
    mocha gmocht sogt gsogt sogn sehng woass hoasst gnennt gnennd braucht ghead gheat unta zwischn ohne gega gegn
    duach um bis seit wegn wei weil dann daun doch do duat dort iatz jetzt heit gestan moang imma oiwei nia wieda scho
    nua bloss sogoa fost ganz vui vü mea mehra bissl guad bessa zamm zruck ob jo na olle oi ollas nix wos ebbs wea koa
    koane jeda andare ondare sejm söwa oans oa zwoa drei via fimf sechs zehn easchte erstn zwoate letztn neie neich
    grouss groß kloa kloane oide oid joa joar johr dog zeid moi wocha monat leid leit mo frau kinda lebn lond stod
    doaf wejd wöd oawat haus oat ort tei nama nom sproch gmoa eihwohna eppa oafach wirkli`,
  borrowsFrom: "de",
  mixedWith: ["de"],
} satisfies LanguageData;
