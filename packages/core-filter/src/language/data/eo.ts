import type { LanguageData } from "../language-data.js";

export default {
  name: "Esperanto",
  regions: [],
  words: `
    la de kaj en al estas ne por mi ke li kun el pri sur estis kiu da ĝi sed ni vi ili ŝi oni kiel ankaŭ tiu tio ĉi
    per aŭ pli plej unu du tri kvar kvin dek cent mil dum post antaŭ inter ĝis sen pro laŭ ĉe tra sub super kontraŭ
    ĉirkaŭ ekde krom je se ĉar ĉu do tamen kvankam ol nek jes nur jam ankoraŭ eĉ tre tro tiel tiam tie nun hodiaŭ
    hieraŭ morgaŭ ĉiam neniam ofte denove poste preskaŭ eble bone multe iom kiam kie kial kio kion kiun kiuj kiujn
    kies kiom tiuj tiun tion tia ĉiu ĉiuj ĉio ĉion iu iuj io neniu nenio alia aliaj kelkaj multaj sama mem sia sian
    siaj lia lian liaj ŝia ĝia ilia mia mian via nia min lin ĝin ilin nin vin sin esti estos estus estu havas havis
    havi povas povis povus devas volas scias diris diras fari faris faras iĝis fariĝis venis iri vidi vidis donas
    trovas troviĝas komencis ekzistas uzas jaro jaroj jaron jarojn tago tempo fojo homo homoj viro virino infanoj vivo
    lando landoj urbo mondo laboro domo loko parto nomo afero lingvo unua dua lasta nova novaj granda grandaj
    malgranda bona grava diversaj tuta dankon ekzemple`,
} satisfies LanguageData;
