import type { LanguageData } from "../language-data.js";

export default {
  name: "Quechua",
  regions: ["PE", "BO", "EC"],
  words: `
    huk kay chay mana ima hina nisqa kan kanku karqan karqa kashan kachkan kaq kasqa kaqmi nisqaqa nisqam chaymi
    chaypi chaymanta chayqa chaywan chayrayku chayta kaypi kayta kayqa kaymi hinaspa hinataq hinallataq ichaqa utaq
    icha manam manan ama arí ari ñuqa noqa qam qan pay paykuna ñuqanchik ñuqayku qamkuna paypa payqa paymi payta iskay
    kimsa kinsa tawa pichqa suqta qanchis pusaq isqun chunka pachak waranqa hukkuna huknin wak llapa llapan tukuy lliw
    sapa achka askha aswan ancha sinchi pisi hatun huchuy uchuy musuq mawk allin sumaq ñawpaq ñawpa qhipa qipa kunan
    paqarin qayna wata watapi watakuna killa killapi p unchaw punchaw unchawpi pacha pachapi runa runakuna runakunaqa
    warmi qhari wawa wawakuna ayllu mama tayta llaqta llaqtapi llaqtaqa llaqtakuna suyu suyupi wasi wasipi yaku allpa
    urqu mayu simi simipi suti sutin sutiyuq kawsay llamk ay yachay rimay ruway ruray munay nin nirqan nispa niyta
    ruwan ruran tiyan tiyanku kawsan atin munan yachan imata imapaq imayna imaynatas imarayku may maypi pi pim hayk a
    ukhupi hawapi chawpi kuska kikin kama manta paq wan pas pis ñataq chaylla kaspa kaptin kananpaq mayqin`,
} satisfies LanguageData;
