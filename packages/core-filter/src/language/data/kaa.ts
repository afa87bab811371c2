import type { LanguageData } from "../language-data.js";

export default {
  name: "Karakalpak",
  regions: ["UZ"],
  words: `
    hám bir bul menen ushın da de bolıp bolǵan ol dep al edi emes boyınsha óz onıń hár eń yamasa yaki biraq keyin soń
    deyin shekem sıyaqlı bar joq kerek múmkin men sen biz siz olar meni maǵan meniń biziń bizdiń siziń onı oǵan onda
    onnan olardıń olardı bunı buǵan bunnan sol usı mına ózi óziniń barlıq hámme ayırım hesh basqa sonday bunday nárse
    kim ne qanday qalay nege qaysı qayda sebebi eger sonıń yaǵnıy hátte tek endi ele jáne házir házirgi búgin keshe
    erteń aldın burın waqıt waqıtta bárqulla jerde birge arasında ishinde ústinde qarsı tárepinen qaramastan sebepli
    dawamında haqqında tuwralı arqalı kóre baylanıslı shama ásirese júdá kóp az jaqsı úlken kishi jańa eski birinshi
    ekinshi sońǵı áhmiyetli joqarı túrli tiykarǵı eki úsh tórt bes altı jeti on júz mıń million boldı boladı bolsa
    bolıwı bolıw eken etti etip etiw etedi etken etilgen etildi qıldı dedi degen ayttı xabar maǵlıwmat berdi beredi
    beriw berilgen keldi kelgen keledi aldı alıp alıw alǵan ótkerildi dawam basladı ámelge esaplanadı iye jıl jılı
    jılda jıldıń kún kúni ay hápte saat ret adam adamlar insan hayal bala balalar ómir el mámleket qala awıl dúnya
    jumıs is úy jer xalıq til tili ótken awa raxmet bálkim neshe ushin ham ҳәм бир бул менен ушын да де болып болған
    ол деп ал еди емес бойынша өз оның ҳәр ең ямаса яки бирақ кейин соң дейин шекем сыяқлы бар жоқ керек мүмкин мен
    сен биз сиз олар мени маған мениң бизиң сизиң оны оған онда оннан олардың оларды буны буған буннан сол усы мына
    өзи өзиниң барлық ҳәмме айырым ҳеш басқа сондай бундай нәрсе ким не қандай қалай неге қайсы себеби егер соның
    яғный ҳәтте тек енди еле және ҳәзир ҳәзирги бүгин кеше ертең алдын бурын ўақыт ўақытта жерде бирге арасында ишинде
    үстинде қарсы тәрепинен себепли даўамында ҳаққында туўралы арқалы байланыслы әсиресе жүдә көп аз жақсы үлкен киши
    жаңа ески биринши екинши соңғы әҳмийетли жоқары түрли тийкарғы еки үш төрт бес алты жети он жүз мың болды болады
    болса болыўы екен етти етип етиў етеди етилген етилди деди деген айтты хабар мағлыўмат берди береди бериў келди
    келген алды алып алыў алған өткерилди даўам әмелге есапланады ийе жыл жылы жылдың күн күни ай саат рет адам
    адамлар бала өмир ел мәмлекет қала аўыл дүнья жумыс ис үй жер халық тил өткен`,
} satisfies LanguageData;
