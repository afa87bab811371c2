import type { LanguageData } from "../language-data.js";

export default {
  name: "Kapampangan",
  regions: ["PH"],
  words: `
    ing ning king at a na ya la ding karing kareng deng reng i y kang metung ini iti ita iyan deti den ali e atin
    ating ala alang para ibat manibat uli uling nung o oneng pero dapot mu naman pa pin ba kanu ila iya aku ku ika ka
    ikami ikatamu tamu ikayu yu da ra ne no de re kayang karelang kakung kekang kekatamung kaya karela kaku keka
    kaniti kanita keni karin ken ngeni napun bukas kaibat bayu kabang angga anggang inya agyang eganagana sablang
    balang aliwa aliwang mapilan dakal adwa adua adwang atlu apat lima apulu mumuna banua banwa aldo bulan oras panaun
    tau bangsa balen lakanbalen lalawigan bale bie yatu anak bage lugal obra lagyu dake kapamilatan kilub lual babo
    lalam pilatan malapit maragul malati bayung mayap masanting sinabi agpang nanu bakit obat makananu ninu nukarin
    kapilan pilan kailangan malyari maliari buri bisa balu meging maging gewa gawan ikit akit atiu atyu wa pasibayu
    antimo anti kalupa tungkul ban bang sarili mabilug mayayakit ampo ampong ampon`,
} satisfies LanguageData;
