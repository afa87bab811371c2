import type { LanguageData } from "../language-data.js";

export default {
  name: "West Flemish",
  regions: ["BE"],
  words: `
    de van en in t e is d n die da dat ip op me mè vo voe nie ook oek an deur noa noar uut uit over wos woaren zyn es
    ê èt èn ent wordt wierd wierdn wordn ik gy je ie zy wydder wieder gydder zydder zieder hem eur under ulder myn
    joun uus nuus dien dienen dedie deze nen ne een gin nog ol mo moa moar of lik gelyk wuk wien woa woar oe wanneer
    omda toet tout by tusschn teegn zounder ounder sedert sinds doa doar ier nu vandage gistern morgn olsan oltyd
    nooit dikkers were alleene azo ezo vele mêer mêest goed styf bykan tegoare joa nêe olles nietent etwa etwat andere
    ander iedereen zelve eigen êen twêe drie viere vuuf zesse tiene êeste twidde latste nieuwe grôot grôte klêen klêne
    oude joar joarn dag doagn tyd kêer weke moand menschn kinders leevn land stad dorp weireld werk plekke dêel noame
    toale gemêente kan kunn moe moetn zal zou goat goan komt kwam stoat ligt gemakt gezeid zegt genoemd gebruukt
    gewist`,
  borrowsFrom: "nl",
  mixedWith: ["nl"],
} satisfies LanguageData;
