import type { LanguageData } from "../language-data.js";

export default {
  name: "Akan",
  regions: ["GH", "CI"],
  words: `
    no a na ne sɛ wɔ mu yɛ so ho de nso ma me wo yɛn mo wɔn ɔno yi bi biara nyinaa anaa anaasɛ nanso efisɛ ɛfiri enti
    nti sɛnea sɛdeɛ nea deɛ dea bere berɛ mmere akyi anim ase ntam nkyɛn hɔ ha ɛhɔ ɛha fi firi kosi kɔsi ansa afei
    seesei nnɛ ɛnnɛ ɔkyena nnora da daa bio ara pɛ nko paa pii bebree kakra koraa mpo saa eyi yei ɛno ɛyɛ ɔyɛ wɔyɛ nyɛ
    ɛnyɛ ɛwɔ ɔwɔ nni wɔde ɔde ɛde ɛne ɔne obi obiara biribi biribiara hwee ebinom afoforo afoforɔ foforo foforɔ baako
    biako mmienu abien mmiɛnsa abiɛsa nnan anan nnum du ɔha apem kan nipa onipa nnipa nkurɔfo nkurɔfoɔ abofra mmofra
    ɔbea ɔbaa mmea mmaa ɔbarima mmarima agya maame abusua ɔman aman wiase asase kurow kuro fie ofie dan sukuu adwuma
    sika nsu nsuo aduan aduane nkwa asetena din asɛm nsɛm ade adeɛ nneɛma nnoɔma kwan ɔkwan afe mfe mfeɛ bosome nna ka
    kae kaa kyerɛ kyerɛɛ se ba baa bɛba kɔ kɔɔ hu huu hunu nim te nya nyaa fa gye boa tumi betumi bɛtumi ɛsɛ bɛyɛ ayɛ
    yɛɛ di dii frɛ hwɛ kɛse kɛseɛ ketewa pa papa bɔne dɛn adɛn hena hwan he ɛhe aane daabi nyame onyankopɔn ankasa`,
} satisfies LanguageData;
