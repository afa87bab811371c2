import type { LanguageData } from "../language-data.js";

export default {
  name: "Tibetan",
  regions: ["CN", "IN", "NP"],
  words: `
    པ དང བ ལ ཡིན གི ནས ཀྱི མི པའི དེ ཡོད ནི མ བའི གྱི འདི རེད དུ པོ ན ཞིག ཡང པར ནང བྱེད ཚོ ལས ཏུ ཀྱང ཆེན རྒྱལ བྱས སུ
    གིས ཀྱིས གཅིག མེད འདུག ཁོང ང བར ལོ རང ཅིག གནང རྒྱུ དག ཆེ ཁ གནས དུས སོང བཞིན རྣམས ཐོག སྐབས ཡི གཉིས ཁབ དགོས ཐུབ བཅས
    རྗེས མོ ས ཚུལ ཏེ སྟེ བོ ཤིག ཞེས བྱུང ཟེར གང སོགས མང ཕྱིར`,
} satisfies LanguageData;
