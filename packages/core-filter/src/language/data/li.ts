import type { LanguageData } from "../language-data.js";

export default {
  name: "Limburgish",
  regions: ["NL", "BE"],
  words: `
    de t en in van n is op mit mèt veur die dat neet ouch es aan aon te door nao oet euver waor woor zien zeen haet
    heet höbbe hubbe weurt woort waere weure woorte ich doe dich mich hae heer zie veer weer geer uch häör häöm zienen
    mien dien us oos dees deze dit dae daen eine ein ei gein nog al mer meh mar of wie wat wo boe woe wae wienie umtot
    ómdet det tot um óm bie tösse tege zónger zonder ónger oonder sinds saer dao hie noe vandaag gister mörge altied
    noets dèks dökser allein zoe zoea väöl veul mie mier good baeter bekans same truuk aaf jao nae alles niks get
    anger angere aander ederein zelf eige twie twieë drie vief zès tien ierste iesjte twiede lètste nuuj nui groet
    groete groeat klein aw jaor jaore daag tied kier waek maond luuj lui minse kinger kinder laeve land sjtad dörp
    werreld wirk hoes plaats plaatsj deil naom taol gemeinte kin kint kènne mót moot zal zou geit gaon kump kaom koume
    sjteit steit ligk gemaak gezag zaet geneump gebroek gewaes`,
  borrowsFrom: "nl",
} satisfies LanguageData;
