import type { LanguageData } from "../language-data.js";

export default {
  name: "Bosnian",
  regions: ["BA"],
  words: [
    `i je u da se na za su od s sa a o ne koji iz to će bi do kao koje koja po ali ili nije što sam samo kako biti
    bio bila bilo bili godine godina godinu ga još više nakon već kada kad tako zbog smo ste si oko prema kod bez
    pod nad pred među između protiv kroz uz pri preko ima imaju imao imala imati nema nisu može mogu mogao mora
    treba ću ćemo bih bude ja ti on ona ono mi vi oni one me te mu joj ih im nas nam vas vam njih njega njemu njim
    sebe moj moja naš naše njegov njegova njegove njihov svoje svoj svoju svojim svog taj ta tog toga tom tome tim
    tu ovaj ova ovo ove ovog ovom ovim sve svi svih svaki drugi druge drugih ništa nešto neki neke nekoliko koju
    kojima kojoj kojem kojih jer ako dok pa ni niti nego međutim ipak zato čak sada sad danas sutra onda zatim
    tada nikada često opet ponovo tamo dobro vrlo mnogo puno malo manje možda upravo zajedno gotovo rekao rekla
    kaže kazao dodao izjavio zna znam želi radi ide došlo dana dan vremena puta put ljudi osoba žena život života
    zemlje zemlji grada grad rada posao način slučaju strane stvari kraju jedan jedna jedno jednog dva tri četiri
    pet šest deset prvi prvo prve novi nove veliki velika velike najveći prošle hvala molim zašto koliko iako
    odnosno poput sati`,
  ],
  neighbours: ["hr", "sr"],
  markers: `prije ko također sedmice vrijeme šta gdje tokom sedmicu dvije miliona uvijek milion dio sedmica
    hiljada dijela eura hiljade mjesto hiljadu mjesta sedmici mjestu niko poslije neko saopćenju ovdje svako
    svijeta januara svijetu jučer saopćeno februara svijet marta djece aprila djeca saopćio dijete maja riječ juna
    saopćenje riječi jula riječima općine septembra mjeseca historije oktobra mjeseci novembra mjesec decembra
    predsjednik historija uslove predsjednika čovjek uslovima općina historiji čovjeka uslova vidjeti saradnju
    htio vjerovatno saradnje želio saradnji lijepo evropske cijeli augusta evropi cijelu uopće cijene evropska
    izvještaj cijena dešava rješenje desilo promjene tačno izvještaju primjer tačka mjere nivou vjeruje vlastiti
    kahva nivo uspjeh uspio sistem lahko slijedi sistema sljedeće učešće sljedeći učestvuje hljeb posljednjih
    lično zrak posljednji porodice vijesti učestvovati porodica vijeća porodicu vijeće učestvovao dijelu
    univerziteta djelo fudbal tijelo muzike sigurnosti odbrane nedjelju voz srijedu ostrvo ponedjeljak finansijske
    zvanično sjednici sprat pobjedu prisustvo pobjede prevoz ocijenio kvalitet stoljeća prijedlog budžet nauke
    zahtjev budžeta vrijednosti osnovu ljeto bezbjednosti inostranstvu umjesto uticaj negdje`,
} satisfies LanguageData;
