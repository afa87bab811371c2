import type { LanguageData } from "../language-data.js";

export default {
  name: "Occitan",
  regions: ["FR"],
  words: `
    de la e lo d l a en que un una es las los del per dins se al pas amb sus dels son mai coma o sa par qu s n i èra
    foguèt tanben mas pus als pel pels sos sas lor lors aquel aquela aqueles aquelas aqueste aquesta aquò çò ont quand
    cossí perque perqué qual quin dont entre sens sota jos après abans dempuèi fins cap vèrs contra segon pendent ara
    uèi ièr deman totjorn jamai encara ja ben fòrça plan tròp pauc mens tant tan aital atal aquí ailà alara doncas
    puèi sonque solament òc non ni res pasmens tot tota totes totas totei cada autre autra autres autras meteis
    meteissa qualques mantun unes unas ieu tu el ela eles elas nosautres vosautres me te li nos vos ne mon ma mos
    nòstre nòstra vòstre soi sèm sètz èran foguèron serà seriá siá èsser èstre estat estada ai an avèm aviá avián
    aguèt aver fa fan faguèt far faire fach dich ditz diguèt dire va van anar veire pòt pòdon poder cal vòl sap deu
    ten tròba ans annada annadas jorn jorns còp còps temps part partida país vila mond monde vida personas gents òme
    femna ostal trabalh biais cas causa luòc nom grand granda pichon pichona novèl novèla nòu primièr primièra darrièr
    bon bona dos doas tres quatre cinc sièis dètz mila mes setmana oras fin sègle lenga nuèch mercé lei dei dau ambé
    sei fòu premier premiera deus dab ei ua hèr eth dera deth peu au aus mei tà entà dinc sons`,
} satisfies LanguageData;
