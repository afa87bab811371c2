import type { LanguageData } from "../language-data.js";

export default {
  name: "Northern Sami",
  regions: ["NO", "SE", "FI"],
  words: `
    ja lea leat ahte dat go ii son mii maid dan lei muhto de mun don moai dii sii su sin mu du min din sutnje sidjiide
    munnje midjiide dát dán dáid daid das dasa dainna dien duot ieš iežas iežaset gii guhte mat man mas masa geat gos
    goas manne movt mo makkár galle buot juohke eará earát muhtun muhtin soames mihkkege oktage olu ollu eanet eambbo
    eanemus unnán veaháš hui nu ná dušše maiddái vel ain juo jo fas dál dalle otne odne ikte ihttin álo goassege dávjá
    maŋŋel maŋŋá ovdal dasto dáppe doppe dás bures buorebut ovttas fárus dahje vai jus jos danne danin dannego vaikko
    goit goitge sihke nugo omd birra haga vuostá mielde čađa gaskkas gaskka rájes rádjai dihte bokte ektui oktavuođas
    lusa luhtte vuolde alde sisa olggos eret ruovttoluotta gal han ge leai ledje lean leaba leamaš livččii leažžá eai
    in it eat ean galgá galget galggai sáhttá sáhttet ferte fertejit áigu háliida dáhttu dadjá logai lohká muitala
    muitalii čilge čállá dahkat dahká dahkan bargat bargá barget boahtá bođii boahtit boahtán mannat manná manai
    oažžut oažžu ožžon oaččui šaddá šattai šaddan šaddat váldit váldá addit addá oaidnit diehtá dieđe geavahit gávdno
    orru álggii jahki jagi jagis jagiid beaivi beaivvi áigi áiggi geardde olbmot olmmoš olbmuid olbmo dievdu nisu
    mánát mánáid eallin riika riikka gávpot gilli máilmmi bargu barggu viessu báiki oassi ášši áššis namma giella
    giela vahku mánu diibmu okta ovtta guokte guovtti golbma golmma njeallje vihtta guhtta logi čuođi duhát vuosttaš
    nubbi nuppi maŋimuš boahtte ođđa boares stuorra stuora unna buorre dehálaš iešguđet máŋga máŋgga moadde olles
    seamma giitu guovllus diibmá`,
} satisfies LanguageData;
