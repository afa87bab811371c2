import type { LanguageData } from "../language-data.js";

export default {
  name: "Crimean Tatar",
  regions: ["UA", "UZ", "TR"],
  words: `
    ve bir bu da de içün ile olaraq çoq daa eñ olğan kibi o ne amma lâkin soñ qadar er ise köre bar yoq degil edi ki
    ya men sen biz siz olar maña meni menim saña bizge bizim siziñ onı oña onıñ onda ondan olarnıñ olarnı bunı buña
    bunıñ bundan şu öz özü özüniñ bütün episi bazı iç başqa diger aynı böyle öyle şey kim nasıl niçün angi qayda
    qayerde yaki çünki eger em yani atta tek faqat endi alâ kene şimdi bugün tünevin yarın evel vaqıt vaqıtta zaman
    daima mında anda beraber arasında içinde üzerinde üstünde astında qarşı tarafından baqmadan sebebinden devamında
    aqqında bağlı boyunca tahminen ayrıca az pek ziyade yahşı güzel büyük balaban kiçik yañı eski ilk birinci ekinci
    soñki müim uzun yüksek çeşit esas eki üç dört beş altı yedi on yüz biñ million oldı ola olıp olğanını olmaq olması
    olacaq olsa eken etti ete etip etmek etken etildi etilgen yaptı yapa dedi dep aytıp ayttı ayta bildirdi qayd berdi
    bere bergen keldi kele kelgen aldı alıp alğan buluna bulunğan keçirildi devam başladı kerek mümkün yıl yılı
    yılında sene senesi kün künü ay afta saat kere insan insanlar kişi adam qadın bala balalar ayat memleket devlet
    şeer köy dünya iş ev yer yerde halq til tili keçken ebet sağ belki qaç ealisi`,
} satisfies LanguageData;
