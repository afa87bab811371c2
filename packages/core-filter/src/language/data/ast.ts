import type { LanguageData } from "../language-data.js";

export default {
  name: "Asturian",
  regions: ["ES"],
  words: `
    de la y el que en a l d los les del un una se nun por con pa al ye como más so nel na nos nes tamién pero o foi
    ente sos esti esta esi esa esto eso estos estes dende hasta ensin sobre cuando onde porque yá mui hai son yera
    yeren foron ta tán taba tar ser sía sería tien tienen tenía tener tuvo había haber fai fizo facer fechu fecho dixo
    diz dicir va van dir ver dar puede pueden pue quier lo me te yos yo tu él ella ellos elles nós vós mio to nuesu
    nuesa pol pola polos poles col cola colos coles nuna nesti nesta nesi dalgún dalgunos dalgunes dalgo daqué nada
    naide otru otra otros otres tou toa toos toes too tol tola tolos toles cada mesmu mesma muncho munchos munches
    muncha poco menos tanto tan cuasi casi amás mientres demientres contra tres escontra según dempués depués enantes
    antes agora güei ayeri mañana siempre nunca enxamás bien namái solo asina equí ellí entós entá inda anque sicasí
    sinón nin non sí si quien qué cual cualquier unu unos unes dos cuatro cinco seis diez mil millones añu años día
    díes vez veces vegada vegaes tiempu parte país ciudá mundu vida persones xente home muyer casa trabayu forma
    manera casu cosa coses llugar nome gran grande mayor meyor nuevu nueva primer primeru primera segundu últimu bonu
    bona meses selmana hores fin momentu alcuerdu traviés dientro fuera cerca xunto gracies estáu grupu nueche mediu
    pasáu propiu dellos delles llegó sieglu pueblu conceyu llingua conocíu llamáu per au embargu`,
} satisfies LanguageData;
