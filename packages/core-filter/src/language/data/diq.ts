import type { LanguageData } from "../language-data.js";

export default {
  name: "Zazaki",
  regions: ["TR"],
  words: `
    u û de ra rê ya yew jû ju ke no na nê o a ê ey aye inan ez tı ti ma şıma şima mı mi to xo ho zi ki se be bi ebe
    ser sero miyan miyanê dıma dima ver verê heta bê seba semedê qandê gore vera zey sey zê jê labelê feqet hema yan
    eke çıke çike her heme pêro pêroyê tayê tay çiyê çi kes kam çıtur senên çıra key koti kotî çend zaf zêde xeylê
    tenê kemi hewna hona fına reyna nıka nika ewro vizêr meşte badê tım wına wina teyna pia piya bin bini binî ney nêy
    rınd hol gırd gird pil qıc qij newe kehen verên peyên muhim dı di hirê hîrê çar çehar panc şeş des hezar bî biyo
    biya biyê beno bena benê bıbo niyo niya esto esta estê çıniyo kerd kerdo kerda kerdene keno kena kenê bıkero şeno
    eşkeno gani ame amey ameyo ameya yeno yena yenê va vat vato vano vana vanê da dano şi şî şono gırewt gêno vêneno
    zano wazeno mend serre serra serran roce roc aşme wext dem rey merdım merdum însan cıni cinî domani qeçi heyat
    dewlet welat suke bacar dewe dınya dinya kar keye ca name namey zıwan ziwan zon qısım şar mıntıqa nıfus cı ci`,
} satisfies LanguageData;
