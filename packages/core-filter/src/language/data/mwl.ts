import type { LanguageData } from "../language-data.js";

export default {
  name: "Mirandese",
  regions: ["PT"],
  words: `
    de l la i que an a ls las un ua cun por para pa ye nun se ne na nas nes al als del pul pula cumo mais mas ou
    tamien sou sue sous sues fui fúrun era éran son ser sido stá stan staba ten ténen tenie tener hai habie puode
    puoden faç fizo feito fazer diç dixo dezir bai ban ben ber dar chamado antre sin subre até zde çpuis depuis antes
    contra segundo durante quando adonde onde porque anton assi inda yá solo siempre nunca agora hoije onte manhana
    eiqui alhá bien you tu el eilha nós bós eilhes eilhas me te le mos miu mie nuosso nuossa este esta estes estas
    esse essa aquel aqueilha esto isso todo to todos todas toda cada outro outra outros outras algun alguns alguas
    naide nada muito mui muitos muitas pouco menos tanto tan mesmo qual quien dous dues trés quatro cinco dieç cien
    mil purmeiro purmeira redadeiro nuobo nuoba grande maior pequeinho bielho buono buona anho anhos die dies tiempo
    beç bezes giente pessonas home mulhier bida paíç cidade mundo trabalho casa lhugar parte nome cousa cousas lhéngua
    seclo forma modo tierra`,
} satisfies LanguageData;
