import type { LanguageData } from "../language-data.js";

export default {
  name: "Aymara",
  regions: ["BO", "PE", "CL"],
  words: `
    mä uka aka ukat ukatxa ukhamaraki ukhama ukham ukampi ukampis ukata ukana ukanxa ukaxa ukax akax akaxa ukanaka
    ukanakxa jan jani janiw janiwa jisa naya nayax juma jumax jupa jupax jupaxa jupanaka jupanakax jiwasa jiwasanaka
    nanaka kuna kunas kunatsa kunjama kunjamsa kawki kawkins khiti khitis kunapacha qawqha kunatix kunattix taqi
    taqini taqpacha yaqha sapa walja wali sinti juk ampi a jach jisk machaqa suma aski paya pä kimsa pusi phisqa suxta
    paqallqu tunka pataka waranqa nayra nayraqata qhipa jichha jichhax jichhüru qharüru masüru mara marana maranaka
    phaxsi uru urunaka pacha jaqi jaqinaka jaqinakax warmi chacha wawa wawanaka tayka awki marka markana markanxa
    markanaka suyu uta uma uraqi qullu jawira aru suti sutipa jakaña luraña yatiña saña sasa sasaw siwa sänwa satawa
    utji utjiwa utjkiti luri munaña saraña irnaqaña qullqi tuqi tuqita taypi taypina manqha pata layku kikipa pachpa
    niya wasitata inasa ukjamaraki ukhamarus ukapachaw`,
} satisfies LanguageData;
