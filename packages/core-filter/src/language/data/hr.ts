import type { LanguageData } from "../language-data.js";

export default {
  name: "Croatian",
  regions: ["HR", "BA"],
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
  neighbours: ["bs", "sr"],
  markers: `prije također tijekom tko vrijeme milijuna gdje tisuća dvije tisuće uvijek tisuću dio netko nitko
    dijela eura svatko mjesto tvrtke mjesta tjedna mjestu tjedan poslije tjedana europske ovdje europi svijeta
    jučer europska svijetu vjerojatno svijet obitelji djece obitelj siječnja djeca veljače dijete ožujka riječ
    njezin travnja riječi svibnja riječima lipnja srpnja mjeseca kolovoza mjeseci rujna mjesec listopada
    predsjednik studenoga općine predsjednika studenog prosinca čovjek sustav čovjeka sustava vidjeti uvjete htio
    uvjetima želio uvjeta općina suradnju lijepo suradnje cijeli suradnji cijelu točno cijene točka cijena razini
    rješenje razine uopće sudjelovanje promjene sudjeluje primjer sudjelovati mjere osobno vjeruje povijesti
    uspjeh povijest sveučilišta uspio vlastiti nogomet slijedi glazbe sljedeće vlak sljedeći otok posljednjih
    otoku kruh posljednji priopćenju vijesti priopćio unatoč vijeća izvješće vijeće izvijestio dijelu proračuna
    gospodarstva djelo utjecaj tijelo inozemstvu nedjelju prijevoz tvrtka srijedu temelju ponedjeljak ponovno
    stoljeća sjednici udruge pobjedu ravnatelj pobjede sigurnosti ocijenio obrane zrak prijedlog znanosti kojega
    zahtjev ovoga vrijednosti svojega ljeto financijske umjesto milijun negdje primjerice`,
} satisfies LanguageData;
