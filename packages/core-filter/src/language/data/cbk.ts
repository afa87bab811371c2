import type { LanguageData } from "../language-data.js";

export default {
  name: "Chavacano",
  regions: ["PH"],
  words: `
    el maga mga na ta ya ay di de del con y un este ese aquel aquellos ele le sila silá kame kami kita kamo yo tu vos
    uste evos nila kanila conele coninyo kanamon kanaton diila diamon diaton dimiyo disuyo hende jendeh hinde nuay
    nway tiene tien para por porque pero si cuando kay cay que cosa quien donde paquemodo porcausa tamen tambien lang
    pa ba gane gayot gayod daw siguro ahora ara ayer aqui alla alli todo otro mucho manada bien mas uno dos tres año
    anyo dia hora gente ciudad pueblo casa vida anda ace hace habla abla dale mira sabe quiere puede pwede necesita
    queda keda llega principia usa como desde hasta despues antes adentro afuera grande diutay nuevo bueno primero`,
  borrowsFrom: "es",
  mixedWith: ["es"],
} satisfies LanguageData;
