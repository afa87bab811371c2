import type { LanguageData } from "../language-data.js";

export default {
  name: "Tetum",
  regions: ["TL", "ID"],
  words: `
    iha no ba nia ne e ida ebé sira ho atu la husi hosi mak maka ha u ita ami imi o ninia katak tanba tamba maibé
    maibe ka se bainhira wainhira mós mos de it deit ona tiha sei hela fali tan liu tebes lae laiha ós laos sin bele
    labele tenke tenki presiza hakarak hatene halo dehan hatete hateten ko alia haree hare rona hetan fó fo simu lori
    mai bá sai tama hahú hahu remata uza ajuda servisu moris mate hanesan nune nudar nu udar kona tuir hodi to entre
    laran liur leten okos oin kotuk besik dook ebá agora ohin horiseik aban uluk depois molok hafoin hotu tomak balu
    balun seluk barak uitoan boot bo ot ki ik foun di ak diak aat rua tolu haat lima neen hitu ualu sia sanulu atus
    rihun dahuluk tinan fulan loron semana tempu oras ema feto mane labarik oan inan aman família rai nasaun povu
    governu uma fatin suku bee osan naran lia liafuan buat dalan parte saida sé oinsá tansá hira nebe nebee nee hau
    rasik nafatin seidauk daudaun dadaun hirak`,
} satisfies LanguageData;
