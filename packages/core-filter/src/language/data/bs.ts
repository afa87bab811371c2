import type { LanguageData } from "../language-data.js";

export default {
  name: "Bosnian",
  regions: ["BA"],
  labels: {
    phone: `telefon, mobitel, faks`,
    calling: `pozovite, nazovite, kontakt`,
    identity: `jmbg, pasoš, lična karta`,
    account: `broj računa, žiro račun`,
    password: `lozinka`,
  },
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
    odnosno poput sati neko svako sedam osam treći druga dalje ranije kasnije odmah brzo dugo bolje najviše dosta
    jako sasvim skoro tek baš zapravo naime osim nekih svojih svojoj njegovo njihove naših ovih tih toj ovoj takav
    kakav čega čemu budu imamo možemo moraju mogli mogla reći rekli kažu govori dobio postao ostao došao napraviti
    raditi nalazi odnosi pitanje broj ime kuće strana početku vezi okviru obzirom dobar novih veći važno potrebno
    moguće`,
  ],
  neighbours: ["hr", "sr", "sh"],
  mixedWith: ["hr", "sr"],
  markers: `prije ko također sedmice vrijeme šta gdje tokom sedmicu dvije miliona uvijek milion dio sedmica
    hiljada dijela eura hiljade mjesto hiljadu mjesta sedmici mjestu niko poslije kompanija saopćenju ovdje
    kompanije svijeta posto januara svijetu saopćeno februara svijet marta djece aprila djeca saopćio dijete maja
    riječ juna jučer saopćenje riječi jula riječima septembra mjeseca historije oktobra mjeseci novembra mjesec
    decembra predsjednik historija općine uslove predsjednika čovjek uslovima historiji čovjeka uslova vidjeti
    saradnju htio vjerovatno saradnje želio općina saradnji lijepo evropske cijeli augusta evropi cijelu cijene
    evropska izvještaj cijena dešava rješenje desilo uopće promjene tačno izvještaju primjer tačka mjere nivou
    vjeruje kahva nivo uspjeh uspio sistem vlastiti lahko slijedi sistema sljedeće učešće sljedeći učestvuje hljeb
    posljednjih lično posljednji porodice vijesti učestvovati zrak porodica vijeća porodicu vijeće učestvovao
    dijelu univerziteta djelo fudbal tijelo muzike odbrane nedjelju voz sigurnosti srijedu ostrvo ponedjeljak
    finansijske zvanično sjednici sprat pobjedu prisustvo pobjede prevoz ocijenio kvalitet stoljeća prijedlog
    budžet nauke zahtjev budžeta vrijednosti osnovu ljeto bezbjednosti inostranstvu umjesto uticaj negdje`,
} satisfies LanguageData;
