import type { LanguageData } from "../language-data.js";

export default {
  name: "Fula",
  regions: ["NG", "SN", "GN", "ML", "CM", "NE", "BF", "MR"],
  words: `
    e nder ko ɗum dum o ɓe be mo en min mi a on ɗo do ɗon don ngam ha haa to dow bee wo woni wonaa walaa alaa woodi
    ina ena no non nii kadi boo bo ammaa amma kono walla malla sabo sabu so si nde ndee ngal ngol ngel ndu ndi nge ngo
    ɗi ɗe ɗam ka ki kan oo ɓee ɗii ɗee ɗuum ndeen kanko kamɓe miin aan enen minen onon makko maako maɓɓe am maa maaɗa
    men amen mon moɗon mum muuɗum fof fow fuu fu kala goɗɗo woɓɓe goɗɗum feere gooto go ɗiɗi ɗiɗo tati tato nay nayi
    joy jowi sappo teemedere ujunere arandeere neɗɗo yimɓe himɓe gorko worɓe debbo rewɓe ɓiɗɗo ɓiɓɓe sukaaɓe ɓikkon
    baaba yumma leydi lesdi wuro saare galle suudu aduna duniyaaru laamu golle kuugal kuuɗe ceede kaalis ndiyam innde
    haala konngol ɗemngal huunde laawol hitaande duuɓi lewru ñalnde nyalnde ñalawma balɗe wakkati sahaa hannde hande
    jooni jonta hanki janngo caggal ɓaawo yeeso hakkunde les diga gila tan sanne masin feewi seeɗa ɗuuɗɗum heewi mawɗo
    mawnde mawɓe keso moƴƴi wi i wii wiyi waɗi waɗa waɗde waɗugo heɓi heɓde yahi yehi ari wari yi anndi andi yiɗi
    waawi waawa foti haani hokki laati laatii wonde wonnoo jogii mari bana hono noy hol moy toy allah alla`,
} satisfies LanguageData;
