import type { LanguageData } from "../language-data.js";

export default {
  name: "Emilian-Romagnol",
  regions: ["IT", "SM"],
  words: `
    ed ad e al la l un na che ch in a i dal dla di par per con cun da int ind ins é è en èn êra era stê stè stà èser
    èsar à ha àn gh ag ghe s n an brisa brîṡa mia mìa minga pôl pol fa fât fat fèr dîs dit và vîn vin ciamê ciamà anc
    anca ânca ma mo o se cme cum cmé quand indû indóve parché perché dònca tra sänza sèinsa sòta sotta sôvra dòp dopp
    prémma prìma fin cåntra mé té ló lò lî lē nuèter nuàltar vuèter låur lōr só sô mî nòster nòstar st sta sti cal cla
    chi quall quèst quèl tótt tót tut tùt tótti ògni èter ètra àltar quèlc inción nisùn gnînta gnint tânt dimóndi
    dimondi pôc pió piò più manc acsé acsè acsì adès adèsa incû incō incö ajîr dmân sänper sèmper sémpar mâi incôra
    bèle såul sōl ché lé bän bèin ón dû dū dåu trî trī quâter zénc dîṡ zänt prémm prìm ûltum nôv grand cén cìc vèc bån
    ân dé dè tänp tèimp vôlta źänt gînt òmen dòna vétta paäiṡ paēṡ zitè sitê månd lavurîr cà sît pèrt nómm nòm längua
    cmón cumûn abitânt`,
  lostTo: "it",
} satisfies LanguageData;
