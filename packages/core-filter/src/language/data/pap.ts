import type { LanguageData } from "../language-data.js";

export default {
  name: "Papiamento",
  regions: ["CW", "AW", "BQ"],
  words: `
    di e i y ta un na ku cu pa a den no su lo mi bo nos boso nan el tin tabata tawata por mester ke kier sa bai bin
    bini hasi haci bisa duna haña haya mira tuma pone keda sigui yega kuminsá papia traha wòrdu wordu ser esaki esei
    esey aki ei ey esun esnan kada cada tur otro algun hopi poko poco mas ménos menos masha muchu nada niun ningun
    algu hende kiko kico ken kende unda kon con dikon pakiko ora kua cual pero òf of si pasobra paso dor door pesei
    mientras aunke sin riba bou bao entre tras dilanti promé prome despues te for foi durante segun kontra contra
    serka cerca banda tokante awor awe ayera mañan semper nunka nunca atrobe ainda kaba caba tambe solamente asina bon
    mihó miho huntu hunto bèk mes mesun dos tres kuater cuater sinku cinco dies shen mil último nobo grandi chikí
    chikito bieu importante aña dia dianan tempu tempo biaha bes hendenan persona personanan hòmber homber muhé mucha
    muchanan bida pais isla mundu mundo trabou trabao kas cas lugá luga parti kos cos kosnan manera kaso caso nòmber
    siman luna danki pueblo gobièrnu komo como`,
} satisfies LanguageData;
