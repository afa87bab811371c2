import type { LanguageData } from "../language-data.js";

export default {
  name: "Samoan",
  regions: ["WS", "AS", "NZ"],
  words: [
    `le o e i ma a ua na ai mo se ia mai atu ona lea lava foʻi fo lē sa ina ae pe po ou te lona lana ana latou
    matou tatou outou laua maua taua oulua aʻu u ʻoe oe loʻu lo laʻu la lou lau ni nei lenei lena lenā lelā lela
    isi nisi tasi lua tolu fā fa lima ono fitu valu iva sefulu selau afe miliona muamua mulimuli uma tele
    toʻatele to atele itiiti laʻitiiti lelei leaga fou tuai sili tāua moni saʻo eseese ese tutusa faʻatasi atasi
    naʻo pea toe leai ioe iai loʻo olo ole ile ale mole male afai pē peitaʻi peita auā aua talu seʻia aʻo ao
    faʻapea apea pei faʻapei apei aemaise atoa ā fea afea anafea faʻapefea apefea aiseā aisea fia totonu fafo
    luga lalo luma tua tuanaʻi tuana va vā tafatafa latalata mamao iinei iina aso tausaga māsina masina vaiaso
    taimi itula pō taeao afiafi ananafi tagata tamaiti tamaitiiti tama teine fafine tamaʻitaʻi ita tāne tane
    tamāloa tamaloa aliʻi ali tinā tina tamā mātua matua fānau fanau ʻāiga ʻaiga āiga aiga nuʻu nu atunuʻu atunu
    mālō malo lalolagi fanua laueleele fale aʻoga oga nofoaga itumālō itumalo galuega tupe vai meaʻai mea ola
    olaga soifua igoa suafa upu tala gagana tusi mataupu auala ala itu vaega tulaga ituaiga faʻafitauli afitauli
    māfuaʻaga mafuaʻaga māfua mafua aga fesoasoani manatu mafaufau tulāfono tulafono leoleo taʻitaʻi ta fono
    ekalesia atua alofa loto fai faia faʻia taʻua saunoa tautala faʻamatala amatala faʻamatalaga amatalaga
    faʻaalia aalia faʻailoa ailoa iloa vaʻai faʻalogo alogo manaʻo mana manaʻomia omia mafai tatau alu ō sau ōmai
    omai oʻo nofo tū tu mauaina avatu aumai ave tuʻu tuʻuina uina faʻaaogā faʻaaoga aaogā aaoga faʻaaogāina
    faʻaaogaina aaogāina aaogaina aogā aoga amata faʻauma auma galulue faigaluega avea tupu oti maliu fesili tali
    talitonu taumafai fiafia faʻafetai afetai masani vave loa umi ogaoga malosi faigatā faigata faigofie atonu
    ailoga tusa uiga faʻatatau atatau aofia aofaʻi aofa faʻataʻitaʻiga ata iga mavae teʻa lumanaʻi lumana taitasi
    taʻitasi itasi soo soʻo so faatasi faapea faaalia faamatalaga faaaoga faafitauli faatatau foi nao loo oloo
    toatele taitai nuu atunuu tuu tuuina vaai manao manaomia oo au tamaitai alii peitai seia tuanai mafuaaga
    faailoa faafetai ete oute lātou mātou tātou iā iate ʻua ʻo ʻe ʻi ʻae ʻona ʻuma ʻina ʻaua nai sina si lei leʻi
    lemu`,
  ],
} satisfies LanguageData;
