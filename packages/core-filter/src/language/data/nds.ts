import type { LanguageData } from "../language-data.js";

export default {
  name: "Low German",
  regions: ["DE", "NL"],
  words: `
    de un dat in is van vun en den to mit op up för an he se ok nich een sik as ut bi dor weer hett hebbt hebben na
    vör över aver man oder noch so wat wo wenn ik du wi ji mi di em ehr jem uns jo sien mien dien ehre siene düsse
    disse düt dit dee warrt wurr worrn warden sünd bün büst weern wesen west harr harrn heff hest kann köönt kunn mutt
    möt schall schull will wull deit doon daan maakt maken seggt sä seggen gifft geev geiht gahn güng kummt kamen keem
    steiht liggt weet sehn kriegen kreeg heet nöömt bruukt höört ünner twüschen ahn gegen dör üm bet siet wegen achter
    blangen wiel ofschoonst denn doch hier nu vundaag güstern morgen jümmer jümmers nie faken wedder al blots bloots
    sogor meist bannig heel ganz veel vele mehr beten goot beter tosamen torüch af weg ja nee all allens nix nüms keen
    kene elk anner annere annern welk sülvst egen twee dree veer fief söss teihn hunnert dusend eerste eersten tweete
    letzte ne groot grote groten lütt lütte ole johr johren dag daag tiet maal week maand lüüd minschen mann fru
    kinner leven land stadt dörp welt arbeit huus steed deel naam spraak gemeen inwahners dormit dorbi dorna dorvun
    ene enen`,
} satisfies LanguageData;
