import type { LanguageData } from "../language-data.js";

export default {
  name: "Cornish",
  regions: ["GB"],
  words: `
    an ha hag yn a dhe y yw o ow rag gans war yma yth nyns na ny po mes dell avel re dre heb orth wosa kyns bys yntra
    dhyworth diworth dro erbynn herwydh my ty ev hi ni hwi i agan agas aga hy dha ma henna hemma honna homma pub oll
    neb nebes aral erel meur lies moy moyha le pur ynwedh hwath arta lemmyn hedhyw de avorow nevra prest ena omma ytho
    mar mars pan drefen awos kynth piw pyth ple prag fatel bos vos bydh vydh veu beu esa eus usi yns ens esov ov gul
    wul gwra wra wrug gwrug gwrys mos dos eth dheuth kavos gweles leverel leveris medh gallos yll res godhvos dhodho
    dhedhi dhedha dhymm dhis dhyn ganso gensi gansa genev anodho anedha ynno ynni bledhen vledhen blydhen dydh termyn
    prys tus den benyn fleghes bewnans bro pow tre cita ober chi tyller rann fordh hanow tra taklow seythen mis onan
    unn dew diw tri teyr peswar pymp deg kans mil kynsa nessa diwettha nowydh koth bras vras byghan da gwell yeth
    taves ras`,
} satisfies LanguageData;
