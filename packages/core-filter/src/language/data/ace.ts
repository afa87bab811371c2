import type { LanguageData } from "../language-data.js";

export default {
  name: "Acehnese",
  regions: ["ID"],
  words: `
    nyang yang di ngon ngön nyoe nyan bak lam na hana keu nibak nakeuh lon lôn ureueng ureung that jeuet jeut le lé
    dan deungon deungön ka ta u dari saboh sidroe gobnyan jih awak kamoe geutanyoe tanyoe droe droeneuh droneuh gata
    kah ulon ulôn long loen awaknyan teuma tapi atawa atau meunyo meunyoe mise misé meuseu lagee lagèe lage sabab
    kareuna keureuna seubab mangat supaya nyak sampoe sampe troh trôh trok oh óh watee watèe wate yoh yôh lheuh lheueh
    leuh sigohlom sigolom seugolom goh cit chit syit pih lom mantong mantöng manteng sagai sabe sabé kayem kayém tom
    teungoh teungöh akan han hanjeut bek bèk kon kön koen peue peu pue soe pat pajan pakon pakön paken pakriban kiban
    padum padup bandum mandum dum banmandum tiep tieptiep leubeh leubèh paleng paléng bacut dit jai ramee ramè rame
    laen laén saban sama sajan meunan meunoe lagenyan sinoe sinan sideh sidéh hinoe hinan keudeh sa dua lhee lhèe
    peuet peut limong limöng nam tujoh tujôh lapan sikureueng siploh siplôh reutoh ribee ribèe phon phôn keudua thon
    thôn buleuen buleun uroe malam beungoh seupot jinoe jino dilee dilèe singoh baroe baroekon bunoe rumoh rumôh
    teumpat tempat gampong gampông nanggroe nanggroë kuta banda jalan ie aneuk mak ayah rakan keuluarga inong agam nan
    hate haté udep udép rasa yum peng pèng bu eungkot makanan peunajoh peunajôh buet but keurija basa bahsa masyarakat
    rayek rayeuk rayëk ubit ubeut ubeuet cut get gèt got göt jroh brok brôk baro barô trep jioh jeuoh toe rab rap
    panyang manyang meuhai murah bagah ateueh ateuh miyup yub yup lua likot likôt keue jak geujak dijak woe teuka
    tamong tamöng teubiet pajoh pajôh jep eh duek tinggai kalon kalön eu ngieng deungo deungö tupeue teupeue teupeu
    tuho turi kheun geukheun peugah geupeugah marit peugot peugöt peuget geupeugot geupeugèt pakek ngui geungui bri
    jok jôk cok ba bloe publoe mita galak seunang meurasa meuteumee meuteumèe rumpok meujan biasajih akhejih keubit
    beutoi beutôi keumeung meuh meuheut harus payah peureulee peureulèe seubagoe sibagoe seubagai antara keuhai
    meunurot teuntang teumasok geuboh miseue wilayah keucamatan kabupatèn propinsi rasajih yumjih nanjih teumpatjih
    keudroe ho hai keuh pi ngen menye geut golom ureng bue`,
  borrowsFrom: "id",
} satisfies LanguageData;
