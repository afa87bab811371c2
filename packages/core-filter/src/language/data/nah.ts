import type { LanguageData } from "../language-data.js";

export default {
  name: "Nahuatl",
  regions: ["MX"],
  words: `
    in ipan huan ihuan īhuān īpan tlen ca ce cē inin inīn inon ni ne nopa amo ahmo axcanah quemah nehuatl tehuatl
    yehuatl yehhuātl yehhuatl tehuantin yehuantin yehuan ica īca itech ītech pampa ipampa para quen quenin quemman
    ihcuac īcuāc icuac canin cānin campa aquin tlein zan noihqui nō no nochi mochi mochīntīn mochintin miac miec miyac
    cequi occe oc ya ye ayamo axcan āxcān naman yalhua moztla ome ōme eyi ēyi nahui macuilli mahtlactli achto xihuitl
    xiuhpan tonalli tōnalli tonatiuh metztli mētztli cahuitl tlacatl tlācatl tlacah tlācah tlacameh cihuatl conetl
    altepetl āltepētl tlalli tlālli tlalticpac calli atl tlahtolli tlahtōlli tocaitl itoca ītōcā motenehua motēnēhua
    tequitl huey huēyi hueyi cualli yancuic cah cateh catca eltoc onca oncah quipiya quipia quichihua mochihua quihtoa
    quiihtoa quinequi hueli huel nemi nican ompa ōmpa ihtic noso nozo ahnozo intla tla yeca auh mah ma tlahtohcayotl
    tlahtohcāyōtl`,
} satisfies LanguageData;
