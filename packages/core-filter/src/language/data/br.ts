import type { LanguageData } from "../language-data.js";

export default {
  name: "Breton",
  regions: ["FR"],
  words: `
    ar an e a ha hag al eo da en er ur un ul gant war evit eus ez oa bet d ne ket ma pe met zo dre o he ivez ouzh
    diwar goude raok betek etre hep dindan abaoe eget evel hervez kreiz digant me te eñ hi ni hwi int va hon hor ho se
    mañ hont hini re holl pep bep all bennak ebet netra den unan kalz meur nebeut muioc h c muiañ ken tre mat gwell
    bremañ hiziv dec warc hoazh atav bepred morse alies adarre dija neuze amañ aze eno koulskoude rak peogwir pa mar
    piv petra pelec perak penaos pegoulz hepken nemet memes kentoc bezañ vez vo voe vefe oant emañ edo on omp deus doa
    neus devez kaout ober ra reas graet reer raer mont aet dont deuet lavaret lavar emezañ gwelet gellout hall heller
    rankout ret gouzout kavet savet anvet roet lakaet implijet dezhañ dezhi dezho din dit deomp gantañ ganti ganto
    ganin anezhañ anezhi anezho ennañ enni bloaz bloavezh vloaz deiz devezh amzer gwech wech tud dud maouez bugale
    buhez bro vro kêr gêr bed labour ti lec lodenn doare anv tra traoù sizhun miz eur daou div tri teir pevar peder
    pemp dek kant mil kentañ gentañ eil diwezhañ nevez kozh bras vras bihan yezh ya nann trugarez kantved kumun gumun`,
} satisfies LanguageData;
