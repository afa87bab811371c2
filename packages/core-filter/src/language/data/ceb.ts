import type { LanguageData } from "../language-data.js";

export default {
  name: "Cebuano",
  regions: ["PH"],
  words: `
    sa ang nga ug mga og na ni si ka kini usa niini dili kay siya alang gikan may adunay aron apan o kon kung wala
    walay usab sab pud pod lang lamang ra pa man ba nila sila niya ako ko ikaw nimo mo kami mi kita ta kamo namo nato
    ninyo iyang ilang akong imong atong among inyong iya ila kaniya kanila kanako kanimo kanato kana kadto niana
    niadto niadtong kining maong mao dinhi diri didto diha karon karong unya gahapon ugma human samtang hangtod
    hangtud sukad tungod busa bisan gani gyud gayod jud kaayo labing labaw mas tanan tanang matag uban ubang pipila
    daghan daghang duha tulo upat lima napulo gatos libo una unang tuig adlaw bulan oras panahon tawo nasod nasud
    dakbayan lungsod lalawigan balay kinabuhi kalibotan kalibutan bata butang dapit lugar trabaho ngalan bahin paagi
    pinaagi sulod gawas ibabaw ubos tali taliwala duol dako dakong gamay bag ong maayo maayong matod miingon ingon
    sumala giingong unsa ngano unsaon kinsa asa diin pila kinahanglan mahimo mahimong gusto nahimo nahimong himoon
    gihimo gibuhat nakita makita aduna anaa naa naay ayaw oo hinuon daw kuno unta dayon gihapon sama batok pag mag nag
    dunay duna ngadto kang taas kaugalingon tibuok nahimutang ning nianang wa di pero para kaniadto`,
} satisfies LanguageData;
