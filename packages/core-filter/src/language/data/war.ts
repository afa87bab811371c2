import type { LanguageData } from "../language-data.js";

export default {
  name: "Waray",
  regions: ["PH"],
  words: `
    an han nga ngan ha hin in mga usa ini hiya hi ni kan amo diri dire may mayda waray para tikang kay kun kon o pero
    kundi liwat gihapon la na pa man ba hira nira niya ako ko ikaw nimo mo ka kami kita kamo namon naton niyo iya ira
    akon imo aton amon iyo hini hito ito adto hadto didto dinhi dida yana kakulop buwas katapos kahuman samtang tubtob
    tungod salit bisan gud hinduro duro ngatanan tanan kada iba pipira damo duha tulo upat lima napulo gatos yukot
    siyahan tuig adlaw bulan oras panahon tawo nasod syudad bungto lalawigan balay kinabuhi kalibutan bata butang
    lugar trabaho ngaran bahin paagi pinaagi sulod gawas igbaw ubos butnga hirani dako gutiay bag maupay siring
    nagsiring sumala ano kayano hino diin hain pira kinahanglan mahimo puydi karuyag nahimo ginhimo ginbuhat nakita
    makita aada adi ayaw oo unta dayon sugad pariho kontra pag ngadto bug os kalugaringon it hit nahilalakip uska
    ginngaranan sadang ngani mahitungod`,
} satisfies LanguageData;
