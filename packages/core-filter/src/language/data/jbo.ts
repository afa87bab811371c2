import type { LanguageData } from "../language-data.js";

export default {
  name: "Lojban",
  regions: [],
  words: `
    le la lo i cu mi do ko e a u o be bei ku noi poi gi je ja na nai se te ve xe ca ba pu fi fa fe fo zo ni nu ka du
    ke ki pe po ne ti ta tu ri ra da de di ma mo xu ui ie ro su so pa re ci vo mu xa ze bi no cmene gugde tcadu prenu
    bangu jbobau lojbo cusku djica djuno klama tavla pilno zvati nelci viska jimpe casnu ciska tcidu gasnu zukte jinvi
    sidju cfari ponse ckaji srana mutce barda cmalu xamgu cnino drata mintu nanca djedi temci stuzi munje valsi jufra
    selci pagbu ninmu nanmu verba zdani coi co doi goi kei vau lu li lei loi joi bau sei`,
} satisfies LanguageData;
