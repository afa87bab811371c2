import type { LanguageData } from "../language-data.js";

export default {
  name: "Ilocano",
  regions: ["PH"],
  words: `
    ti a nga iti ken dagiti ket ni idi no ngem wenno para kadagiti kas daytoy dayta daydiay dagitoy dagita isu isuda
    siak sika dakami datayo dakayo kenni kenkuana kadakuada kaniak kenka saan haan di awan adda addaan met pay laeng
    la koma kano gayam ngamin ta tapno gapu gapuna uray bayat kalpasan sakbay manipud agingga inggana babaen maipapan
    maipanggep ditoy idiay sadiay ita itatta kalman inton amin tunggal dadduma sabali sumagmamano adu bassit dakkel
    baro daan naimbag nasayaat napintas unay maysa dua tallo uppat lima innem pito walo siam sangapulo gasut ribu
    umuna maikadua tawen aldaw bulan oras tiempo panawen tao tattao pagilian ili siudad probinsia balay biag lubong
    ubing ubbing banag lugar trabaho nagan paset wagas uneg ruar ngato baba baet asideg kinuna kuna imbaga sigun ania
    apay kasano asino sadino kaano mano masapul mabalin kayat ammo nagbalin agbalin inaramid aramiden makita nakita
    mabirukan wen manen pulos kanayon latta mismo bukod da na ko mo mi tayo yo pannakaaramid kangrunaan nupay isut`,
} satisfies LanguageData;
