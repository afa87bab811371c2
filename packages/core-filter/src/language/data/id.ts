import type { LanguageData } from "../language-data.js";

export default {
  name: "Indonesian",
  regions: ["ID"],
  labels: {
    phone: `telepon, telp, tlp, tlpn, telpon, telfon, ponsel, handphone, hp, nohp, wa, faks, faksimile`,
    calling: `hubungi, menghubungi, dihubungi, hub, kontak, narahubung, cp, nomor saya`,
    identity: `nik, ktp, e-ktp, kk, kartu keluarga, induk kependudukan, npwp, paspor, SIM, bpjs, kitas,
      nomor identitas, no identitas`,
    account: `rekening, rek, norek, BCA, BNI, BRI, BSI`,
    password: `kata sandi, sandi`,
  },
  words: [
    `
    yang dan di dengan untuk tidak ini itu dari pada dalam akan ada adalah ke oleh juga atau telah sudah sebagai saya
    mereka kita kami dia ia anda orang lebih tersebut menjadi dapat kepada yg tak tapi tetapi namun sangat hanya masih
    belum harus jika kalau apa seperti sebelum ketika bukan semua banyak tahun hari secara antara hingga merupakan
    terhadap lagi lain satu dua tiga baru besar aku kamu kata pun sebuah seorang agar beberapa kemudian sehingga
    tentang pernah selalu sedang begitu sendiri lalu serta sejak selama melalui berada terdapat sama siapa kenapa
    bagaimana jangan sekarang punya buat jadi maka sebab bila supaya atas bawah luar depan belakang sini sana situ
    mana setiap suatu salah baik benar paling cukup terlalu sedikit digunakan pertama kedua lainnya mengatakan berkata
    katanya melakukan dilakukan membuat menggunakan memberikan mendapatkan melihat mengambil membawa membantu mencari
    menurut menerima termasuk terjadi berlaku mungkin perlu ingin tahu datang pergi pulang makan minum tidur masuk
    keluar kembali terus segera hampir sekitar sekali bersama tanpa sambil walaupun meskipun bahkan justru waktu masa
    kali bulan minggu malam pagi tempat rumah jalan negara dunia anak ibu diri hal cara nama hidup kerja air harga
    masyarakat rakyat pihak bagus enak makanan suka senang hati teman kawan keluarga empat lima enam tujuh delapan
    sepuluh ratus ribu juta seluruh semakin sering biasa biasanya memang tentu pasti dulu nanti tadi kini inilah
    itulah apakah adanya tidaklah sesuatu seseorang mengenai berdasarkan sementara selain terutama khususnya akhirnya
    sebenarnya ternyata terletak berasal wilayah daerah kawasan penduduk bahasa kecil tinggi lama panjang jauh dekat
    utama penting dgn utk tdk jg dlm org sy nya kau tau mendapat sebanyak kebanyakan berikut menunjukkan menyatakan
    menyebabkan meningkatkan diberikan dijadikan bekerja berjalan bermain membeli menjual membuka mengetahui merasa
    terlihat jenis bentuk jumlah hasil masalah tempatnya harganya rasanya dirinya sebelumnya misalnya umumnya lagu
    pulau sungai utara selatan timur barat tengah`,
  ],
  neighbours: ["ms"],
  markers: `
    karena bisa bahwa saja yaitu gak ga aja udah nggak mau bagian berbagai kalo banget uang pemerintah sih terkait gue
    gw lu lo gk yaa kok deh nih tuh dong ngga enggak engga kagak kaga udh sdh bgt doang loh lho elu elo ane ente gan
    agan klo gimana gmn gitu gini kayak kayaknya emang emg bikin pake dapet bener temen sampe ngomong ngerti ngapain
    pengen trus karna krn soalnya makanya cuman belom ntar tetep malem denger coba mencoba berbeda perbedaan beda
    sebagian kabar pikir berpikir paham kantor mobil sepeda obat sehat kesehatan resmi butuh membutuhkan dibutuhkan
    kebutuhan usai sore kemarin kapan gratis silakan silahkan senin kamis jumat maret juni juli agustus desember
    persen miliar nomor kualitas aktivitas fasilitas universitas komunitas identitas mayoritas situs kasus kondisi
    proyek televisi musik inggris eropa kabupaten kecamatan wisata listrik provinsi jepang spanyol militer partai
    perusahaan karyawan stasiun bandara toko praktik metode tim kode dikarenakan karenanya membedakan dibedakan
    kendaraan resminya peresmian keuangan biaya pajak wib pria polisi yakni sedangkan cewek cowok capek keren kalian
    bilang liat biarin bagiannya kasusnya kondisinya maunya uangnya mobilnya bedanya kabarnya dicoba percobaan pikiran
    pemikiran memikirkan dipikirkan dipahami dibagi membagi pembagian terbagi berbagi membagikan dibagikan diresmikan
    meresmikan pengobatan mengobati berkendara pengendara kepolisian perkantoran kecelakaan kebijakan gubernur bupati
    walikota direktur jaksa pengadilan tersangka terdakwa pemilu tanggal rupiah rp miliaran triliun ekonomis teknis
    praktis otomatis fisik fisika matematika politis historis ilmuwan peneliti penelitian riset dosen siswa informasi
    kuantitas kapasitas prioritas otoritas realitas kreativitas popularitas intensitas stabilitas produktivitas
    minoritas perangkat unduh mengunduh unggah mengunggah diunggah akun ponsel layar fitur tautan daring berkas
    pengaturan apotek dokter perawat pasien kamar kulkas sepatu celana tas kaos truk taksi pabrik kartu asuransi
    investasi bisnis manajemen manajer konsumen produsen produksi konsumsi ekspor impor musisi aktris sutradara film
    karier konser desain kue cabai prancis italia belgia swedia norwegia irlandia skotlandia polandia tiongkok meksiko
    selandia kamboja suriah kristen salat sholat delapan ujarnya tuturnya imbuhnya tandasnya pungkasnya ungkapnya
    paparnya dikutip dilansir ijin jadwal kampanye tipe standar grup klub laga wasit olahraga sepakbola menikah istri
    kakek pacar putra putri paman menyebutkan menuturkan mengungkapkan diduga dugaan menduga berupa upaya berupaya
    kelurahan gedung wisatawan pariwisata rusak kerusakan merusak gampang jelek macet parkir jaman hewan pengacara
    pidana gpp gaada gamau gatau gabisa bs aj emng kyk gua mbak wkwk wkwkwk anjir ayo yuk toh ngasih nyari nonton
    ngeliat ketemu nanya dapetin ngerasa mikir nunggu ngajak bareng duluan males sebel kesel pinter dateng inget
    seneng deket cepet laper abis menit rekor sadar kesadaran menyadari`,
  preferred: `
    saat para setelah memiliki kota warga korban kelompok pelaku petugas sampai ujar sejumlah dikenal disebut desa
    sempat bakal pekan mulai langsung sulit tingkat`,
} satisfies LanguageData;
