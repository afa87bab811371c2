import type { LanguageData } from "../language-data.js";

export default {
  name: "Tok Pisin",
  regions: ["PG"],
  words: `
    long na i ol bilong em wanpela dispela bai no mi yu mipela yumi yupela tupela tripela bin olsem tasol tu o sapos
    taim bikos wantaim stap gat igat nogat ken inap mas laik save go kam mekim wokim tok tokim toktok lukim harim
    kisim givim putim painim helpim halivim kamap kirap pinis yet gen nau tude asde tumora bipo bihain pastaim hia we
    wanem husat hamas olgeta sampela planti narapela arapela liklik bikpela nupela gutpela nogut strongpela longpela
    tru tumas moa stret man meri manmeri pipel lain pikinini papa mama ples kantri graun haus wok mani wara kaikai nem
    samting rot hap yia mun wik de nait gavman namba antap daunbilo aninit insait ausait namel klostu longwe ya ia
    orait yes bikpla displa blo lo blong wanwan wankain kain pasin tingting sindaun ting askim bekim yusim statim soim
    lukautim salim baim bungim bung makim kolim lusim skul hevi as maski ating nambawan`,
} satisfies LanguageData;
