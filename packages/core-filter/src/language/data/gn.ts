import type { LanguageData } from "../language-data.js";

export default {
  name: "Guarani",
  regions: ["PY", "AR", "BO"],
  words: `
    ha pe ko upe peteĩ petei avei niko ningo katu ndaha éi e hikuái che nde ñande ore peẽ chupe ichupe chéve ndéve
    ñandéve oréve chupekuéra kuéra rehe rupi gui guive peve ndive guarã g̃uarã hag̃ua haguã hağua haguére rire mboyve
    jave aja ári guýpe apytépe ryepýpe rupive térã tera ỹramo ramo jepe upéi upévare upéva kóva péva umi ã ambue opa
    opaite mayma heta michĩ tuicha guasu porã vai pyahu tuja mokõi mbohapy irundy po peteĩha ág̃a ápe upépe kuehe ẽrõ
    ára ary jasy aravo tetã tetãme táva távape yvy yvypóra tapicha ava kuña kuimba mitã sy túva óga ñe ẽ téra héra
    tembiapo mba éichapa ére mávapa moõ araka mboy oĩ oĩva oiko oikóva oguereko oreko ojapo ojejapo he i oje oho ou
    oikuaa ojekuaa ohecha oipota ikatu ndaikatúi ndaipóri oñepyrũ ome oipuru ojeporu omba apo tekotevẽ kuri va ekue
    akue hína voi avave nahániri heẽ añónte jey gueteri ymaite upéicha péicha ndaje hetave mbyte me pype hese`,
} satisfies LanguageData;
