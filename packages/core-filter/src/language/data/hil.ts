import type { LanguageData } from "../language-data.js";

export default {
  name: "Hiligaynon",
  regions: ["PH"],
  words: `
    ang sang sa nga kag mga si ni kay ini ina ato sini sina sadto isa ka indi wala may para halin gikan bangod tungod
    kon kun ukon apang pero man lang lamang na pa gid bala kuno siya sia sila niya nila ako ko ikaw mo nimo kami kita
    kamo namon naton ninyo iya ila akon imo aton amon inyo amo diri didto dira subong karon kahapon buwas pagkatapos
    antes samtang tubtob asta sugod gani bisan agod agud tanan kada iban pila madamo damo duha tatlo apat lima napulo
    gatos libo una tuig adlaw bulan oras tion panahon tawo pungsod banwa syudad balay kabuhi kalibutan bata butang
    lugar obra ngalan bahin paagi sulod guwa gwa ibabaw idalom tunga malapit daku dako gamay diutay bag o maayo siling
    nagsiling suno ano ngaa paano sin diin san kinahanglan dapat mahimo pwede gusto luyag nangin mangin ginhimo himuon
    nakita makita yara ara huo tani dayon gihapon liwat kaangay pareho batok parte nahanungod pag kaugalingon bug os
    naman ayhan`,
} satisfies LanguageData;
