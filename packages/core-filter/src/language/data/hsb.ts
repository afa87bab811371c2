import type { LanguageData } from "../language-data.js";

export default {
  name: "Upper Sorbian",
  regions: ["DE"],
  words: `
    a w we so na je z ze zo do to tež za wo po wot k ke su kaž ale pak hač abo při jako njeje bě běchu bu buchu był
    była było byli być budźe by sym smy sy ma maja měł měć móže móža dyrbi chce wě praji rjekł dźe přińdźe činić
    kotryž kotraž kotrež kotřiž kiž štož hdyž hdźež dokelž jeli tak tuž potajkim ani haj ně nic ja ty wón wona wono my
    wy woni wone mi mje će jemu jón jeho jeje jich jim nam nas wam sej swoje swoju swój mój moja naš naše tón ta te
    toho tym tutón tuta tute tutym wšě wšitko wšitcy kóždy druhe druhich ničo nichtó něšto něchtó někotre štó što hdźe
    hdy čehodla kak bjez pod nad před mjez přez přećiwo dla pola wokoło nětko dźensa wčera jutře přeco ženje husto
    zaso potom pozdźišo hižo hišće jenož tu tam derje jara wjace mjenje wjele trochu hromadźe snano nimale lěta lěće
    lěto lět lětach dźeń dnja čas času raz ludźi ludźo čłowjek dźěći žiwjenje kraj kraja město města wjes wsy swět
    dźěło dom dźěl mjeno rěč rěče tydźeń jedyn jedna jedne dwaj dwě tři štyri pjeć dźesać prěni prěnje nowy nowe nowa
    wulki wulke wulka mały dobry cyły dźakuju leži wobydlerjow`,
} satisfies LanguageData;
