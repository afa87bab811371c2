import type { LanguageData } from "../language-data.js";

export default {
  name: "Manx",
  regions: ["IM"],
  words: `
    y yn as ny ayns dy er ta va she eh ee ad mee oo shin shiu shoh shen agh cha nagh myr lesh rish da jeh gys veh
    voish ec son tra my vel row bee ve t v n sy syn ayn echey eck oc ain aym ayd lhiam lhieu orroo urree daue jeu
    neesht cho hene elley dagh ooilley un paart ennagh erbee dooinney sleih red reddyn cre quoi kys raad fa nish jiu
    jea mairagh rieau mennick reesht foast eisht smoo mooar vooar beg veg mie vie share noa shenn chied nah jerrey
    liooar ram feer magh stiagh seose sheese cheilley eddyr roish lurg gyn trooid harrish noi mastey rere mysh
    mychione fo dooyrt gra ren jannoo yannoo cur chur hug hie goll haink cheet hooar geddyn foddee shegin fys fakin
    ymmyd blein vlein bleeantyn laa laghyn keayrt ben paitchyn bea çheer balley valley seihll theihll obbyr thie boayl
    aght ennym shiaghtin daa tree kiare queig jeih keead thousane çhengey glare ard soit nane`,
} satisfies LanguageData;
