import type { LanguageData } from "../language-data.js";

export default {
  name: "Balinese",
  regions: ["ID"],
  words: `
    ring sane sané lan puniki punika miwah inggih saking ane ané di ke ka tiang titiang ipun dados wenten wénten antuk
    nika niki ento ené ene nenten nénten tusing sing ada sampun suba pinaka taler utawi tur ia ida dane dané iraga
    raga cang icang ragane ragané cai nyai irika iriki ditu dini driki drika uli uling sareng ajak ngajak teken tekén
    tekening kelawan muah nanging sakewala sakéwala kewala kéwala yening yéning yen yén lamun santukan krana karana
    kerana duaning mawinan sawireh awinan mangda apang pang anggen anggén anggon buat majeng olih baan ban kantun enu
    nu durung konden kondén tonden jagi lakar pacang kal prasida nyidang nyidaang bisa dadi patut musti perlu pisan
    pesan gati sajan banget akeh akéh liu bek bedik akidik abedik kidik lebih pinih paling makasami sami samian
    makejang onya soang sabilang nyabran lianan tiosan lenan len lén tios siosan silih tunggil sinunggil siki asiki
    abesik besik kalih dadua dua tiga tetelu telu papat patpat lima nem pitu kutus sia dasa kapertama kaping warsa
    tiban sasih bulan rahina dina wai galah daweg dugas rikala ritatkala sasampun sesampun sasampune sasubane sadurung
    satonden raris lantas laut nglantur mangkin jani dumun malu pidan ibi mani semeng peteng wengi kanti ngantos
    kantos nganti sakadi sekadi kadi minakadi buka cara care kene kéné keto kéto asapunika sapunika napi apa sira nyen
    nyén dija kenken kénkén engken kuda genah tongos umah jero desa désa jagat gumi kota wewidangan wawengkon margi
    jalan toya yeh yéh anak jadma jatma krama parajana masyarakat pianak panak alit cerik cenik meme mémé bapa timpal
    nyama semeton kulawarga luh muani lanang istri wasta adan madan mawasta kawastanin kabaos kaucap kasengguh maduwe
    madue madué ngelah magenah madaging nganggen nganggén kaanggen kaanggén nganggon ngae ngaé gae gaé ngaryanin
    makarya kakaryanin megae magae ngicen ngemang maang baang polih maan ngamolihang ngajeng ngajengang madaar medaar
    ngamah ajengan dedaaran daar nginem pules luas lunga teka rauh mulih mantuk macelep pesu meli numbas ngadep ngalih
    ngrereh ningalin nepukin nyingakin nawang uning ngorahang ngomong mabaos demen seneng dot meled ngrasa rasane
    rasané asane jaan becik luung luwung melah jelek jelék gede gedé ageng anyar mael maal mudah aji ajine ajiné pipis
    jinah makelo sue suwe joh paek tengah tengahing duur beten ajeng indik unduk manut nganutin ngenenin ngeninin
    pateh patuh masi masih buin malih dogan doen wantah tuah manten kemanten kémanten sujatine biasane biasané ketah
    sering sai pepes taen naenin mula jeg nak ne né nyane ipune ipuné bacakan soroh basa wangun pahan`,
  borrowsFrom: "id",
} satisfies LanguageData;
