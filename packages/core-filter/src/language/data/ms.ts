import type { LanguageData } from "../language-data.js";

export default {
  name: "Malay",
  regions: ["MY", "BN", "SG"],
  labels: {
    phone: `telefon, talian, bimbit, hp, h/p, faks, wasap`,
    calling: `hubungi, dihubungi, menghubungi`,
    identity: `kad pengenalan, mykad, no kp, no k/p, no ic, IC, pasport, nombor cukai`,
    account: `akaun bank, nombor akaun, no akaun`,
    password: `kata laluan`,
  },
  words: [
    `
    boleh ialah daripada`,
  ],
  neighbours: ["id"],
  markers: `
    kerana bahawa iaitu sahaja mahu selepas bahagian pelbagai syarikat wang berbeza cuba mencuba perbezaan beza
    sebahagian khabar semasa manakala sekiranya berkenaan nak tu ni dah je kat tiada ramai berjaya maklumat kanak sila
    rakan bermula baharu tarikh kaedah jadual jawatan perlukan fikir berfikir faham percuma pelancong projek basikal
    ubat sihat kesihatan rasmi mesej sebarang sesiapa kenderaan polis sepanyol sukan perbicaraan bersetuju
    sebahagiannya memandangkan isnin khamis jumaat julai ogos disember peratus bilion nombor kualiti aktiviti fasiliti
    universiti komuniti identiti majoriti parti kes televisyen muzik filem inggeris eropah jepun jenama kerjaya
    perkhidmatan kakitangan mesyuarat antarabangsa akhbar encik stesen sentiasa kewangan dijangka menerusi takde
    korang diorang kitorang camne jer kesemua sesetengah setakat sempena sememangnya kempen kolej muzium lesen
    insurans akaun kad teksi beg sijil percutian pelabur talian lapan samada kos bas pengerusi persekutuan parlimen
    setiausaha pesakit undi tentera bandar kedai bilik berbanding tempoh dikenali perisian fail automatik daripada
    ialah bahagiannya dicuba percubaan cubaan fikiran difahami kefahaman dibahagikan membahagikan terbahagi membezakan
    dibezakan bezanya khabarnya dirasmikan merasmikan perasmian rawatan perubatan kemalangan gabenor pengarah pendakwa
    peguam suspek disyaki defendan jenayah penjenayah siasatan menyiasat disiasat pilihanraya pengundi mengundi undian
    jawatankuasa pertubuhan majlis timbalan jurucakap ringgit rm trilion teknikal praktikal fizikal fizik matematik
    saintis penyelidik pensyarah peperiksaan tadika kuantiti kapasiti realiti kreativiti populariti produktiviti
    minoriti selebriti autoriti hartanah utiliti peranti skrin pautan emel tetapan doktor jururawat hospital kasut
    seluar lori motosikal pemandu lebuh lebuhraya pelaburan perniagaan pengurusan eksport cukai bajet yuran pelakon
    lakonan konsert cili kuih itali kemboja kristian mendakwa mendedahkan dijangkakan menjangkakan jangkaan dipercayai
    bagaimanapun kelmarin petang hujung minit piawai kelab jurulatih kejohanan berkahwin perkahwinan kahwin isteri
    bapa lelaki jiran pelancongan rosak kerosakan merosakkan sukar cergas comel seronok kebimbangan cabaran mencabar
    sokongan menyokong disokong mencadangkan dicadangkan haiwan elektrik seramai sebegini menggalakkan digalakkan
    mengekalkan mengelakkan elak membolehkan menyertai sertai ditubuhkan menubuhkan penubuhan berkongsi kongsi
    perkongsian sepatutnya mahukan adakah kebiasaannya bercakap tengok jom sikit takpe dorang haritu pon plak pulak
    kot camtu camni mcm nk dh`,
} satisfies LanguageData;
