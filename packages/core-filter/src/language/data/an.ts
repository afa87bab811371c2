import type { LanguageData } from "../language-data.js";

export default {
  name: "Aragonese",
  regions: ["ES"],
  words: `
    de o a y en d que os as l un una ye por con ta se no como mas ro ra ros ras lo la los las e u pa enta dica dende
    entre sobre sin sinse tamién pero anque perque porque quan cuan an on ya muit mui bi i ne son yera yeran estió fue
    estar ser estau estato siga sía ha han heba heban haber tien tiene tienen teneba tener fa fan fer feito fació fizo
    dició diz dicir va puede pueden podeba iste ista istos istas ixe ixa ixo ixos ixas isto este esta suyo suya suyos
    suyas mío mía nuestro nuestra yo tu él ella els ellas ers nusatros vusatros me te li lis le bel bella bels bellas
    belún cosa dengún garra atro atra atros atras tot tota toz totz totas cada mesmo mesma muito muita muitos muitas
    poco menos tan cuasi amás antimás mientres contra seguntes dimpués antis agora hue ahiere maitín siempre nunca
    bien nomás asinas astí aquí allí alavez allora encara manimenos ni si qui qué qual cual uns unas dos tres quatre
    cuatro cinco anyo anyos añada anyadas día días vegada vegadas tiempo parti país ciudat mundo vida personas chent
    hombre muller casa treballo traza puesto nombre gran grans millor nuevo nueva primer primera zaguer zaguera
    segundo sieglo lugar luenga nueit chunto dintro difuera amán situau conoixiu clamau`,
} satisfies LanguageData;
