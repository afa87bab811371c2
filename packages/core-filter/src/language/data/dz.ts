import type { LanguageData } from "../language-data.js";

export default {
  name: "Dzongkha",
  regions: ["BT"],
  words: `
    ཨིན ཨིནམ ལུ ཚུ འདི དང གི གིས ནང ལས འབད འབདཝ བཟུམ སྦེ ཡོདཔ མེདཔ དགོཔ ཅིག ག ར ནི མི ཡང དེ ཁོ མོ ང བཅས ཁོང ཡོད མེད
    པའི བའི ཀྱི ཀྱིས གྱི གྱིས ཏེ སྟེ དོ ཡི ནུག པས མས ཝ ཤོམ ལེ ཧེ མ ད ལྟོ ཟེར སླབ འགྱོ འོང བཏུབ ཚུགས ཚུགསཔ གུ ཁར རུང ཆ
    མཉམ དོན རྒྱལ ཁབ འབྲུག པ ཅི ཨ ནཱ ཕྲང`,
} satisfies LanguageData;
