import type { LanguageData } from "../language-data.js";

export default {
  name: "Friulian",
  regions: ["IT"],
  words: `
    di e il la che a al in i un une par cun da dal de dai des tal te tai tes ai aes ae lis l è je son jere jerin stât
    stade jessi sei à an veve vê pues puedin fâs fat fâ dîs dit dî va ven cjate clamât no si ancje ma o se come cuant
    dulà parcè duncje però tra fra jenfri cence sot sore su sul dopo prime fin fintremai cuintri secont daûr viers jo
    tu lui jê nô vualtris lôr mi ti ur nus so sô siei sôs gno mê nestri nestre chest cheste chescj chestis chel chê
    chei chês ce cui dut dute ducj dutis ogni altri altre altris cualchi nissun nuie alc tant tancj vore pôc plui
    mancul cussì cumò vuê îr doman simpri mai ancjemò za dome nome ca là ben doi dôs trê cuatri cinc cent mil prin
    ultin gnûf gnove grant grande piçul vieri bon buine agns dì zornade timp volte voltis int om femine fruts vite
    paîs citât mont lavôr cjase lûc puest part non robe robis lenghe comun abitants stes secul maniere mût sarà vin
    soi dentri fûr insiemi`,
} satisfies LanguageData;
