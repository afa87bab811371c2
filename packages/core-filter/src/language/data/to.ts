import type { LanguageData } from "../language-data.js";

export default {
  name: "Tongan",
  regions: ["TO", "NZ"],
  words: [
    `ʻa a e ʻi i ʻo o ko he ki ʻoku oku ke mo ʻe naʻe na pea ha ai ia ʻene ene ne kuo ka mei ange atu mai hifo
    hake pē pe foki ʻikai ikai kae ni ʻeni eni ʻena ena ʻeku eku ʻetau etau ʻenau enau ʻemau emau hono hoku ho
    hotau honau homau hoʻo au koe kita kinautolu kitautolu kimautolu kimoutolu kinaua kimaua nau tau mau mou ou
    ku te naʻa kiate ʻiate iate meiate maʻa ma moʻó moʻo ó kapau koeʻuhi uhi koeʻuhí uhí neongo lolotonga hili
    kimuʻa kimu kimui talu aʻu u ʻaki aki fekauʻaki fekau fakatatau hangē hange pehē pehe pehé peheni heni hena
    hē ʻaupito aupito lahi siʻi si siʻisiʻi isi lelei kovi foʻou fo motuʻa motu mahuʻinga mahu inga moʻoni oni
    totonu kehe kehekehe tatau fakataha kotoa kātoa katoa niʻihi ihi tokolahi taha ua tolu fā fa nima ono fitu
    valu hiva hongofulu teau afe miliona ʻuluaki uluaki fakamuimui toe kei ʻosi osi toki ʻio io hā hai fē fe fēfē
    fefe fiha ʻafē ʻafe afē loto tuʻa tu ʻolunga olunga lalo muʻa mu mui vahaʻa vaha ofi mamaʻo mama ʻaho aho
    taʻu ta māhina mahina uike taimi houa pō po pongipongi efiafi ʻaneafi aneafi ʻapongipongi apongipongi kakai
    tangata fefine tokotaha toko fānau fanau tamasiʻi tamasi taʻahine ahine tamai faʻē faʻe ē mātuʻa matuʻa mātu
    matu fāmili famili kāinga kainga kolo fonua puleʻanga pule anga māmani mamani fale ʻapi api ako ʻapiako
    apiako feituʻu feitu ngāue ngaue ngāueʻaki ngaueʻaki paʻanga pa vai meʻakai me akai moʻui ui hingoa lea
    talanoa tohi meʻa ngaahi kau fanga ongo kiʻi fuʻu fu founga hala tafaʻaki tafa konga tuʻunga unga faʻahinga
    ahinga palopalema ʻuhinga uhinga tokoni fakakaukau lao polisi taki siasi ʻotua otua ʻeiki eiki tuʻi ʻofa ofa
    fai fakahoko hoko tala fakahā fakaha fakamatala ʻilo ilo ʻiloʻi sio mamata fanongo fiemaʻu fiema fie lava
    malava ʻalu alu ō haʻu omi nofo tuʻu maʻu ʻoange oange ʻomai omai ʻave ave tuku foaki kamata ngata mate pekia
    fehuʻi fehu tali tui feinga fiefia mālō malo faʻa vave fuoloa mālohi malohi faingataʻa faingata faingofua
    mahalo nai kaungā kaunga fakatātā fakatata kahaʻu kaha kuohili takitaha ngaohi fili kole lau mahino tonu
    fakaʻosi faka tautefito meimei ʻataʻatā ʻataʻata ata atā leva ā ʻá á é ní iá aí hé koʻeni koia naʻá ʻokú okú
    té kuó peá kó mó naa nae mea puleanga feituu tuunga faahinga koeuhi koeuhii kimua paanga moui mahuinga mooni
    niihi fekauaki fiemau faa foou sii`,
  ],
} satisfies LanguageData;
