import type { LanguageData } from "../language-data.js";

export default {
  name: "Corsican",
  regions: ["FR"],
  words: `
    di è u a in chì i e un una l d à da per cù incù hè ùn micca si sò era eranu fù statu stata esse hà anu avia avè pò
    ponu fà face fece fattu dice disse dettu dì và vene trova chjamatu dinù ancu ma o s cum cume quandu induve perchè
    dunque però trà senza sottu sopra nantu nant dopu prima finu sin contru secondu versu ind indè eiu tù ellu ella
    noi voi elli elle mi ti ci li ne so mo nostru nostra stu sta sti ste issu issa issi isse quellu quella quelli
    quessu ciò tuttu tutti tutta tutte ogni altru altra altri altre qualchì parechji nimu nunda tantu assai pocu più
    menu cusì avà oghje eri dumane sempre mai torna digià solu quì quallà bè unu dui duie trè quattru cinque dece
    centu mille primu ultimu novu nova grande maiò chjucu vechju bonu annu anni ghjornu ghjorni tempu volta volte
    ghjente omu donna zitelli vita paese cità mondu travagliu casa locu parte nome cosa cose lingua cumuna abitanti
    quale stessu seculu manera semu aghju avemu pà incu`,
} satisfies LanguageData;
