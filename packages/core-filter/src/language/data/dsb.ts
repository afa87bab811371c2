import type { LanguageData } from "../language-data.js";

export default {
  name: "Lower Sorbian",
  regions: ["DE"],
  words: `
    a w we se na jo z ze až do to teke za wó pó wót k ku su ako ale pak lěc abo pśi njejo běšo běchu bu był była było
    byli byś buźo by som smy sy ma maju měł měś móžo mógu musy dej co wě groni gronił źo pśiźo cyniś kótaryž kótaraž
    kótarež kenž což gaž źož dokulaž jolic tak togodla pótakem daniž ně nic ja ty wón wóna wóno my wy wóni mě mnjo śi
    jomu jen jogo jeje jich jim nam nas wam sebje swóje swóju swój mój mója naš naše ten ta te togo tym toś wšykne
    wšykno kuždy druge drugich nichten něco něchten někotare chto ga cogodla kak bźez mimo pód nad pśed mjazy pśez
    pśeśiwo dla pla wokoło něnto źinsa cora witśe pśecej nigda cesto zasej pótom pózdźej južo hyšći jano how tam derje
    wjelgin wěcej mjenjej wjele pitśku gromaźe snaź lěta lěśe lěto lět lětach źeń dnja cas casu raz luźi luźe cłowjek
    źiśi žywjenje kraj kraja město města wjas jsy swět źěło dom źěl rěc rěcy tyźeń jaden jadna jadno dwa dwě tśi styri
    pěś źaseś prědny prědne nowy nowe nowa wjeliki wjelike wjelika mały dobry ceły źěkujom lažy wobydlarjow`,
} satisfies LanguageData;
