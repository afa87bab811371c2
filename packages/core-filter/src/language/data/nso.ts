import type { LanguageData } from "../language-data.js";

export default {
  name: "Northern Sotho",
  regions: ["ZA"],
  words: `
    go le a e ya ka ba wa o gore ge se ke tše tse di la tša tsa sa re gomme eupša eupsa fela na ga bo tla yo ye bja
    goba bjalo gape batho motho kudu gagwe bona yena yona tšona tsona sona lona wona rena lena wena nna gago mo mongwe
    bangwe nngwe dingwe sengwe lengwe mangwe tee bohle moka tšohle tsohle gohle bantši bantsi dintši dintsi mantši
    mantsi bontši bontsi gantši gantsi wo yeo woo seo tšeo tseo bao leo yoo bjo bjoo moo fao gona bjale lehono maabane
    gosasa morago pele gare godimo fase ntle kgauswi kgole magareng fihla fihlela tloga tšwa tswa gobane lebaka mabaka
    bjang eng mang kae neng aowa gabotse mmogo babedi pedi bobedi tharo bararo nne hlano lesome lekgolo mathomo
    mafelelo ngwaga mengwaga letšatši letsatsi matšatši matsatsi kgwedi beke nako bošego bosego ngwana bana mosadi
    basadi monna banna tate mma lapa setšhaba setshaba naga lefase mmušo mmuso motse toropo lefelo mafelo ntlo gae
    sekolo mošomo mosomo mešomo mesomo modiro tšhelete tshelete meetse dijo bophelo leina lentšu lentsu mantšu mantsu
    polelo selo dilo taba ditaba tsela mokgwa karolo maemo bothata mathata tsebo thušo thuso thuto molao modimo pelo
    sehlopha maphodisa kgoši kgosi bolela boletše boletse rile dira dirile dirwa šoma soma šomiša somisa diriša dirisa
    direga bile be eba tseba nyaka rata sepela ile tlile tšea tsea fa hwetša hwetsa thuša thusa thoma thomile tšwela
    tswela tsena fetša fetsa feta fetilego hloka swanetše swanetse kgona nagana dumela kwa lebelela bontšha bontsha
    akaretša akaretsa swana fapanego lego nago bego tlago bitšwa bitswa mogolo bagolo kgolo bogolo nnyane mofsa mpsha
    botse bohlokwa feela šetše setse dutše dutse ebile efela ešita esita mohlala mabapi mohlomongwe mehla nnete
    therešo thereso bjalobjalo ao`,
} satisfies LanguageData;
