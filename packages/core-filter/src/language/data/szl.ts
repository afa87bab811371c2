import type { LanguageData } from "../language-data.js";

export default {
  name: "Silesian",
  regions: ["PL", "CZ"],
  words: `
    w we i a na z ze sie do niy że to je ôd po jak bez za co ale dlo tyż eli abo lebo tak już juz jego ino yno sōm sům
    może bōł boł bōła było bydzie ich roku rok przi tego kery kero kere kerych kerzi kerym keryj kerego go mo mōm mōmy
    majōm mioł być jeji pod barzo fest tyn ta te tyj tych tym choby bo beztōż beztoż kej kaj jeźli coby aże przed nad
    miyndzy podle podug kole jo ty ôn ôna ône ôni my wy mie mi ci mu nōm nos wos im nich nim niyj siebie mōj moja nasz
    swoje wszyjsko wszyjske wszyjskich kożdy inksze inkszych inkszy nic żodyn cosik coś fto jake taki take jeszcze
    terozki teroz dzisiej wczorej zawdy nigdy potym tukej sam tam dobrze wiyncyj mynij moc wiela pora trocha społym
    czamu śnim ô żech żeś idzie trza chce wiym godo godać pedzioł ôstoł ôstała robić lot lata dziyń czas czasu roz
    ludzi ludzie czowiek bajtle życie kraj miasto świat robota dōma plac tajla rzeczy jedyn jedna dwa dwie trzi sztyry
    piyńć piyrszy drugi nowy srogi srogo wielgi cołki cołko godka godce miano mjasto uod ńy śe tyz kůnsek wjyncyj
    mjyndzy bůł ja`,
} satisfies LanguageData;
