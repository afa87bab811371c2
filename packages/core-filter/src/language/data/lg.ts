import type { LanguageData } from "../language-data.js";

export default {
  name: "Ganda",
  regions: ["UG"],
  words: `
    mu ku nga ne n era nti okuva oba naye kubanga ate bwe nnyo nyo buli wa ya ba za bya kya lya gwa ga ka lwa bwa kwa
    ye yo abantu omuntu ono oyo bano abo kino ekyo bino ebyo eno eyo guno ogwo lino eryo zino ezo gano ago wano awo
    wali waliwo tewali nze ggwe gwe ffe mmwe bo wange yange wo we lye kye bye ze be waffe yaffe baffe waabwe yaabwe
    baabwe byabwe zaabwe bonna byonna yonna zonna gonna kyonna yenna abalala ebirala omulala endala ekirala abamu
    ebimu omu emu kimu bangi bingi nnyingi mangi babiri bbiri bibiri basatu ssatu bana ttaano kkumi kikumi omwaka
    mwaka emyaka olunaku ennaku omwezi wiiki essaawa ekiseera kiseera obudde leero jjo enkya kati kaakano oluvannyuma
    edda tannaba wakati waggulu wansi munda ebweru okumpi okutuuka wabula kyokka wadde newankubadde singa bw kale olw
    olwo olwokuba yokka bokka ddala bulungi nedda yee ki ani lwaki ddi omwana abaana omukazi abakazi omukyala omusajja
    abasajja eggwanga ggwanga ensi gavumenti ekibuga ekitundu kitundu ekifo ennyumba awaka essomero omulimu emirimu
    ssente amazzi emmere obulamu erinnya ekigambo ebigambo ekintu ebintu ensonga engeri ngeri yagambye yagamba agamba
    bagamba yategeezezza okukola akola okuba abadde yali baali ali bali kiri biri alina balina nnina tulina okufuna
    okulaba okumanya okugenda okujja okuyamba okukozesa okuwa ayagala asobola basobola omukulu ekikulu ennene omupya
    ekirungi katonda si ssi`,
} satisfies LanguageData;
