import type { LanguageData } from "../language-data.js";

export default {
  name: "Venetian",
  regions: ["IT"],
  words: `
    de e el la che in a i xe ze un na par co da del dela ła łe le l al ai dei nel ntel inte sul no se ghe ga gà gavea
    gaveva gera jera xera stà sta èsar esar pol połe fa fato far dixe dito dir va vien cata ciamà ciamada anca ma o
    come cofà quando ndove dove parché donca però tra intrà sensa soto sora dopo prima fin contro secondo mi ti lu eła
    ela noaltri voaltri lori łori me te ne so sò mé nostro sto sti ste questo queło quel queła quei tuto tuti tuta
    tute ogni altro altra altri calche qualche nisun gnente tanto tanti massa poco pì pi più manco cusì cussì deso
    adeso ancuò ancó ieri doman senpre mai ancora oncora zà soło qua là ben do tre quatro sinque sie diexe sento miłe
    primo ultimo novo nova grando granda picoło vecio bon ano ani dì zorno tenpo volta zente omo dona fioi vita paexe
    sità mondo laoro caxa posto parte nome roba łengua comun abitanti go gavemo semo son gnanca calcosa nte`,
} satisfies LanguageData;
