import type { LanguageData } from "../language-data.js";

export default {
  name: "Kabyle",
  regions: ["DZ"],
  words: `
    n d i ad ur ara deg ɣer γer s ɣef γef am akked neɣ neγ ma maca acku imi mi ticki asmi mbeɛd mbeεd uqbel send seg
    si ar alamma armi gar ddaw nnig zdat deffir daxel berra ɣur war mebla akken akka dayen daɣen diɣen kan yakan mazal
    tura ass assa iḍelli azekka da dagi din dinna nekk nekkini kečč kemm netta nettat nekkni kunwi nutni nitni nutenti
    is nsen nsent nneɣ nwen iw ik im ines inu nni agi a wa ta wi wagi tagi win tin wid tid ayen ayagi aya anda anida
    amek acu acuɣer ayɣer anwa anta melmi acḥal akk yal kra wayeḍ tayeḍ nniḍen wiyaḍ aṭas cwiṭ drus ugar mliḥ yiwen
    yiwet sin snat tlata kraḍ amezwaru tamezwarut aneggaru yella tella llan llant yili ilin ulac mačči yenna tenna
    nnan yeqqar qqaren yesɛa tesɛa sɛan yezmer zemren yebɣa bɣiɣ ilaq yuɣal tuɣal yusa iruḥ yefka yewwi yeẓra yessen
    yexdem yebda yettwassen argaz irgazen tameṭṭut tilawin aqcic arrac medden yemdanen imdanen amdan tamurt tmurt
    timura taddart tamdint temdint axxam wexxam amkan aseggas useggas iseggasen ayyur wass ussan lweqt tikkelt awal
    wawal isem tutlayt tudert ddunit abrid aman ameqqran tameqqrant amecṭuḥ amaynut yelha ih ala ihi ahat ula t tt ten
    as asen aɣ iyi id`,
} satisfies LanguageData;
