import type { LanguageData } from "../language-data.js";

export default {
  name: "Buginese",
  regions: ["ID"],
  words: `
    ri na iya iyya ia iyanaritu iyaro iyae iyyaé yaro ero éro ritu sibawa silong nennia engka dé de degaga tania
    tannia iyarega iyaré ga naekiya naé nasaba saba narékko rékko nakko ko wettu wettunna purani pura mupa topa toi
    tona mua bawang maneng manengngi iyamaneng maéga maega céddi seddi séddi séuwa seuwa dua duwa tellu eppa lima
    enneng pitu aruwa aséra seppulo ratu sebbu taung uleng esso wenni tau tauwé taué worowané makkunrai ana anaq ambo
    indo bola wanua wanuwa kampong tana lino uwai aseng asenna ada jamang agaga aga niga kéga tega magi pékkoga siaga
    iyyaq idi iko aléna alena mennang polé pole lao lokka makkeda makkedai mitai ita naita naisseng missing maélo
    maelo élo wedding weddingngi mancaji jaji monro onrong mappammula riaseng riyaseng laleng rilaleng saliweng yase
    yawa olo munri lettu gangka untu pada pappada maloppo loppo baiccu baru makessing madécéng ladde senna makkukuaé
    makkuaro koromai kuwaé komun`,
} satisfies LanguageData;
