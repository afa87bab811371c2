import type { LanguageData } from "../language-data.js";

export default {
  name: "Latgalian",
  regions: ["LV"],
  words: `
    i ir ka ar par nu iz ari kas tū lai bet voi nav kai tei tys piec beja jau tik tikai da leidz goda godā pi tod es
    tu jis jei mes jius jī maņ mani muns muna mums myusu jums jiusu jam jai jū juo juos jim sevi sovu sovys sovā tuo
    tuos tī tam tamā itys itei itū itamā itūs kurs kura kuri kuru kurā kū kur kod deļkuo parkū kaids kaida kaidu cik
    taids taida taipat pats poša vysi vysu vyss vysys vysim kotru kotrs cytu cyti nikuo nivīns koč na gon tok tūmār
    partū deļtuo ja jo cikom varbyut seviški pret storp bez pyrms pa ap aiz caur zam laikā tagad niule šudiņ vakar
    reit vysod nikod bīži otkon vēļ vaira ite te kūpā cīši ļūti daudz vairuok mozuok labi nabeja byus byut byutu bejs
    asu asam teik tyka var navar vajag grib zyna saceja soka stuosta dareit nūteik īt godu godus godim dīnu dīna dīnys
    laiku laiks reizi cylvāku cylvāki cylvāks bārni dzeive vaļsts piļsāta pasauļa dorbs dorba dorbu sātā vītā vīta
    daļa vīns vīna vīnu div divi treis četri pīci desmit pyrmais pyrmuo jauns jaunu lela lels lelu lobs paļdis volūda
    volūdā volūdys`,
} satisfies LanguageData;
