import type { LanguageData } from "../language-data.js";

export default {
  name: "Norwegian Nynorsk",
  regions: ["NO"],
  words: [
    `og i det er på til som av for at med har å den om han var men vi seg så kan skal år også etter eller sin ved
    mot vil ville ut får hadde alle andre enn her da der over inn blir opp få to ha mange går dette nye hans sine
    alt første må mellom bli dag sitt store blant godt tre ta gjennom del fram ingen under når meg du deg oss min
    mitt mine din vår våre denne samme fordi derfor likevel altså både mens før hos rundt bak igjen alltid aldri
    ofte snart kanskje nesten ganske jo vel nok litt mindre mest tilbake ned ja nei takk kunne skulle bør kom
    komme gå tok tar gjorde gjort sa ser står fått hatt gir gi året tid folk barn mann kvinne liv landet byen
    arbeid måte fire fem seks ti prosent ny nytt stor stort liten god bra siste neste ulike viktig slik bruk bruke
    finne rett lenge lang langt svært veldig samt grunn fjor heller ei sett gamle beste største blitt sagt skjer
    skjedde hjelp tatt gitt kjent spørsmål foreldre tilfelle forskjellige nødvendig si sånn løpet blei tida saka
    boka viser kjenner åtte sju ni hundre tusen tredje kroner klart begge faktisk raskt kveld slutt starten mål
    hus dagen natt lagt legge sette stå vise møte følge bort ute inne stadig nær langs visste klar sikker full
    lett kort ung unge gode små større eldre minst tillegg forhold rekke side ord svar plass`,
  ],
  neighbours: ["no"],
  markers: `ikkje ein eit eg dei frå vart seier ho vere vera noko nokon nokre no berre kva kor meir fleire mykje
    kjem vore sjølv fekk desse sidan utan heile heilt viss gjere gjera gjer saman annan korleis kven kvifor kvar
    kvart ifølgje hennar deira dykk me vert verte vorte tidlegare seinare framleis allereie meiner fortel skriv
    veit trur sjå seie gjekk ligg gong gonger veke veka veker dagar personar menneske millionar verda stad staden
    namn heim heime eigen eige eigne betre høg høgare vidare særleg dessutan enno endå nemleg månader timar
    ønskjer ynskjer treng finst held halde heldt brukar gjeld synest byrja òg då difor medan hjå fyrste fyrst same
    mogleg mogeleg moglegheit vanskeleg tydeleg vanleg vanlegvis verkeleg eigentleg sjølvsagt offentleg offentlege
    naudsynt tilgjengeleg skule skulen pengar born borna vener vatn teke tek gjeve gjev skrive funne kome koma
    kjend meinte fortalde les spelar bur budde nytta opne opna laurdag sundag måndag tysdag innan utanfor
    kvarandre einaste sjølve attende truleg`,
} satisfies LanguageData;
