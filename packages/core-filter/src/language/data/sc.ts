import type { LanguageData } from "../language-data.js";

export default {
  name: "Sardinian",
  regions: ["IT"],
  words: `
    de su sa e in a chi sos sas is unu una est pro po cun dae non no si s ant at sunt funt fiat fit fiant istadu
    istada stètiu èssere essi aiat àere tenet tenit tenent podet podit faghet fait fatu fàghere fai narat nadu nau
    andat benit agatat puru fintzas finas peròe ma o comente cumenti cando candu ue aundi ca poite poita duncas intre
    tra chene sena chentza suta subra asuba pustis apustis primu antis contra segundu deo deu tue tui isse issu issa
    nois nosu bois issos issus mi ti nos bi ddu dda ddi lu la li nde ndi nche suo sua suos suas meu mea nostru nostra
    custu custa custos custas custus cussu cussa cuddu cudda totu totus cada dogna ogni àteru àtera àteros àteras
    àterus carchi calicunu nemos nudda meda medas pagu prus mancu gasi aici como immoe oe oi eris cras semper sèmpiri
    mai galu ancora giai isceti petzi inoghe innoi bene beni duos duas duus tres bator cuatru chimbe deghe chentu
    milli prima ùrtimu nou noa mannu manna minore piticu betzu bonu annu annos annus die dies dii tempus borta bortas
    gente genti òmine fèmina pipios vida bidda tzitade mundu traballu domo domu logu parte parti nùmene nòmini cosa
    cosas limba lìngua comunu abitantes matessi sèculu manera`,
} satisfies LanguageData;
