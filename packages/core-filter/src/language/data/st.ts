import type { LanguageData } from "../language-data.js";

export default {
  name: "Southern Sotho",
  regions: ["LS", "ZA"],
  words: `
    ho le a e ea ya ka ba oa wa o hore ha se ke tse di li la tsa sa re mme empa ne na bo tla eo kapa feela joalo jwalo
    joaloka jwaloka hape batho motho haholo hae bona eena yena eona yona tsona sona lona oona rona uena wena nna hao u
    mong bang ngoe ngwe ling ding seng leng bohle tsohle eohle yohle kaofela ohle sohle hohle bangata ngata mangata
    hangata ena ona sena tsena bana lena hona seo tseo bao leo moo mona teng joale jwale kajeno maobane hosane morao
    kamora pele hare hodimo holimo tlase ntle haufi hole pakeng dipakeng lipakeng fihlela tloha tsoa tswa hobane leha
    haeba hoba joang jwang eng mang kae neng hobaneng che tjhe hantle mmoho hammoho babeli babedi peli pedi tharo
    bararo nne hlano leshome lekholo lekgolo selemo lilemo dilemo letsatsi matsatsi khoeli kgwedi beke nako bosiu
    ngoana ngwana mosali mosadi basali basadi monna banna ntate lelapa sechaba setjhaba naha lefatše lefatshe mmuso
    muso motse toropo sebaka libaka dibaka ntlo sekolo mosebetsi mesebetsi chelete tjhelete metsi lijo dijo bophelo
    lebitso lentsoe lentswe mantsoe mantswe puo ntho lintho dintho taba litaba ditaba tsela mokhoa mokgwa karolo boemo
    bothata mathata lebaka mabaka tsebo thuso thuto molao molimo modimo pelo sehlopha sepolesa morena bua bolela
    boletse itse etsa entse etsoa etswa sebelisa sebedisa sebetsa etsahala bile be eba tseba batla rata tsamaea
    tsamaya ile tlile nka fana fumana thusa qala qalile tsoela tswela kena qeta feta fetileng hloka lokela tlameha
    tšoanetse tshwanetse khona kgona nahana lumela dumela utloa utlwa sheba bontša bontsha kenyelletsa tšoana tshwana
    fapaneng nang bitsoa bitswa moholo baholo kholo kgolo boholo nyane mocha ncha ntjha molemo bohlokoa bohlokwa letho
    ntse esita hoo hoja athe kahoo mohlala mabapi mohlomong kamehla hang kapele nnete ebile hobe enoa enwa`,
} satisfies LanguageData;
