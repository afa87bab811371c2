import type { LanguageData } from "../language-data.js";

export default {
  name: "Banjar",
  regions: ["ID", "MY"],
  words: `
    nang di wan lawan kada matan ini itu ada gasan ka dari adalah urang ulun inya pada jua atawa banar sudah jadi lain
    tu ni kawa haja ja amun mun handak pian ikam unda nyawa aku sidin buhan buhannya bubuhan bubuhannya kami kita
    sabuting sabuah asa nangkaya kaya kayak tagal tapi lantaran karana marga imbah limbah habis hanyar lawas kaina
    kena wayah wayahini wayahitu rahat pas sabalum sabalumnya satalah sasudah sampai samapai tumat tumatan mulai
    barataan sabarataan samunyaan samuaan sabagian babarapa banyak sadikit saikit labih paling liwar pang ai gin lah
    kah pulang magun masih balum suah parnah rancak salalu tarus lalu kadada kadida lainan jangan napa apa kayapa
    kanapa siapa pabila barapa mana sini situ sana sia manjadi marupakan tamasuk tasabut disambat manyambat dingarani
    ngaran ngarannya bangaran baisi baisian mamiliki sabagai sacara tarhadap kapada ulih olih dalam antara atas bawah
    higa parak jauh muka balakang maulah diulah ulah maolah gawi gawian bagawi manggawi mamakai dipakai mambari dibari
    maambil mambawa manukar tukar batukar bajual mancari malihat maliat liat itihi mandangar bapandir pandir ujar jar
    bapadah mamadahi tahu katuju himung tulak bulik datang masuk kaluar makan nginum guring bajalan badiam bagana
    baandak taandak andak tadapat dapat kulihan bulih musti harus parlu umpat mangganii ganii marasa rasanya nyaman
    ganal halus bagus bungas harat tuha anum larang murah lakas lambat bujur bujuran hibak sorang saurang sama baimbai
    bakawan dua talu tiga ampat lima anam pitu walu sanga sapuluh panambayan partama kadua tahun hari ari bulan malam
    baisukan kamarian samalam isuk bahari damini rumah wadah banua kampung nagara kuta kota kacamatan kabupatin
    prupinsi banyu kakanakan kanakan anak uma mama abah ading kaka kawan kakawanan kulawarga bini laki bibinian
    lalakian duit haraga makanan iwak wadai basa bahasa masarakat biasanya sakira sakalinya sabujurnya sabagainya
    sakitar sakali satiap saban sapanjang salawas salain bamacam babagai macam banarai kalu jaka sapalih mamang dasar
    napang nitu ngini ngitu naya nintu`,
  borrowsFrom: "id",
} satisfies LanguageData;
