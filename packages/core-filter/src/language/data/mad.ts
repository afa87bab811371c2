import type { LanguageData } from "../language-data.js";

export default {
  name: "Madurese",
  regions: ["ID"],
  words: `
    se sè ban bân ben e è ka dari dhari ḍâri dâri deri dheri ta tak ada bada bâḍâ badha bede bedhe bedeh bâdâ reya
    rèya areya arèya ariya riya jareya jarèya jiya jeriya rowa arowa panika panèka paneka dinto sengko sèngko sengkok
    engko engkok kaula kaulâ kauleh bula ba na bekna be en abak aba dibi dhibi dhibik dibik oreng orèng reng kalaban
    kalabân kalaben klaben moso so bi bik bareng kaangguy kaangghuy angghuy ghabay ghâbây gabay gebey ghebey kanggui
    otaba otabâ otabe tape tapè namong polana polanah amarga karana lantaran mon lamon manabi sopaja sopajâ sopaje ma
    mak makle la ella ampon mare marè mareh gi ghi ghik gik gita ghita bakal bhakal bhekal bisa bisah kodu kodhu koduh
    parlo terro endha enda olle ollè olleh dadi daddi dhaddhi ḍâḍḍhi dâddi deddi dheddhi deddhi dhedi keya kèya kiya
    kia jugan jhughân juga pole polè poleh bai bhai bhâi beih bei coma ghun gun perak pera tada tadha taḍâ tadek tade
    tadhe banne bânnè benne jha jhâ jek jhek ja apa apah sapa dimma kemma bila bilâ bileh baramma beremma arapa
    barampa berempa sanapa kabbi kabbhi sadaja sadhaja sadhâjâ sabban bannya bânnya bennya bennyak banyak sakone
    sakonè sakonik lebbi lebbhi palèng paleng sanget ongghu onggu parana sarah ce cek talebat laen laèn laenna padha
    pada pade padhe akadi akadhi akanta enga engak mara marah kantha menangka mènangka minangka settong sèttong
    sittong duwa duwâ duwe due tello empa lema lèma ennem petto pètto ballu bâllu sanga sapolo ebu èbu taon bulan
    bulân bulen are arè areh malem lagghu laggu sateya satèya satiya samangken bari beri lamba lambek bakto bâkto
    bekto baja samarena saamponna sabelluna sabellunna sampe sampè sampek kantos molae molaè laju lajhu pas teros
    terros dalem ḍâlem delem dhalem neng nèng attas baba bâbâ loar adha budi dinna dhinna diya dissa jadiya antarana
    roma bengko compo compok kennengan kennengnga kennengngan dhisa disa kottha kotta nagara naghârâ jalan jhalan
    jhelen aeng aèng ana nak kana kanak embu eppa rama kanca taretan tarètan keluarga bine binè binik lake lakè nyama
    nyamana ate atè odi odhi rassa rassana rassanah arga argha argana reggana pesse pèssè kakanan lalakon bhasa bhâsa
    masyarakat raja rajâ raje rajeh kene kènè kenik bagus bhagus bhâghus begus beccè becce sae saè nyaman juba jhuba
    anyar abit jau jhau semma semmak larang mode modha tengghi entar mole molè dateng ḍâteng deteng dheteng maso masok
    kalowar ngakan kakan ngenom tedhung tedung alako agabay aghabay agebey aghebey ngangguy ngangghuy eangguy èangghuy
    aberri merri ngala ngalak ngeba ngibe melle mellè ajuwal nyare nyarè nengale ningale ngabas ngabes tao taoh oneng
    ngoca ngocak cakna senneng lebur andi andhi andik ngaghungè arassa nyoba biasana biyasana akherra mongken paste
    lakar sabagiyan bagiyan engghi iya inggi ènggi enggi noro nurok`,
  borrowsFrom: "id",
} satisfies LanguageData;
