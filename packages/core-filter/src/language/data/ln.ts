import type { LanguageData } from "../language-data.js";

export default {
  name: "Lingala",
  regions: ["CD", "CG"],
  words: `
    na ya ba mpe pe te oyo ye yo ngai nga biso bino bango yango wana kasi to soki mpo po mpamba ete ntango tango
    lokola ndenge nyonso nionso moko mibale misato minei mitano motoba nsambo mwambe libwa zomi nkama nkoto mosusu
    misusu mingi ebele moke mwa kaka lisusu naino nanu sikoyo lelo lobi kala nsima sima liboso kati likolo nse libanda
    pene mosika awa kuna banda kino tii epai esika bisika moto bato batu mutu mwana bana mwasi basi mobali mibali tata
    mama libota ndeko bandeko mboka ekolo mokili engumba ndako mosala misala mbongo mai bilei bomoi nkombo kombo
    liloba maloba likambo makambo eloko biloko nzela lolenge mbula mibu mobu mokolo mikolo sanza mposo ngonga butu
    ntongo azali ezali bazali nazali tozali ozali aza eza baza naza azalaki ezalaki bazalaki kozala akozala ekozala
    alobi alobaki koloba kosala asali asalaki basalaka kozwa azwi komona amoni koyeba ayebi nayebi kolinga alingi
    nalingi kokende akei koya ayei kopesa kosalisa kosalela akoki ekoki bakoki okoki esengeli kobanda akomi monene
    kitoko malamu mabe sika solo mpenza penza nini nani wapi boni ee nzambe motema nzoto mokonzi bakonzi atako
    nzokande mbala`,
} satisfies LanguageData;
