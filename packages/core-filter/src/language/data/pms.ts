import type { LanguageData } from "../language-data.js";

export default {
  name: "Piedmontese",
  regions: ["IT"],
  words: `
    ëd e a l la ël che ant un na për con da dël dla dij dle al ai ij le j d n s së as é son era ero stàit stàita esse
    ha han avìa avèj peul peulo fa fàit fé dis dit dì va ven treuva ciamà nen pa pì ëdcò dcò ma o se coma com quand
    andoa përchè donca però tra antra sensa sota dzora ansima dòp apress prima fin contra second mi ti chiel chila noi
    nojàutri vojàutri lor i it so sò soa soe mè mia nòst nòsta cost costa costi coste sto sta col cola coj lòn sòn tut
    tuti tuta tute minca àutr àutra àutri àutre quàich chèich gnun gnente tant tanti motobin vàire pòch men parèj
    adess ancheuj jer doman sèmper sempe mai ancora già mach ambelessì sì lì bin doi doe tre quatr sinch ses des sent
    mila prim ùltim neuv neuva grand granda cit cita vej bon ann agn ani di temp vira vòlta gent òm fomna masnà vita
    pais sità mond travaj ca pòst part nòm ròba lenga comun abitant surfassa manera`,
} satisfies LanguageData;
