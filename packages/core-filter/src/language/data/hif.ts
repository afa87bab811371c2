import type { LanguageData } from "../language-data.js";

export default {
  name: "Fiji Hindi",
  regions: ["FJ"],
  words: `
    ke me hae hai aur se ii uu ek iske uske isme jon ki ka ko pe par bhi nai nahi rahaa raha rahin rahe hoe hoy hoi
    bhais gais gae karis karin kare karaa kara karo jaawe jae jaae sake sakta lekin baaki agar jab tab abhi aaj kal
    ham hum tum aap log logan hamaar tumaar aapan apan ulog sab kuchh koi kaa kaahe kaise kahaan kon hian huan aisan
    jaise bahut jaada kamti khaali fir talak tak baad pahile biich khatir saathe dui tiin chaar paanch pahila duusra
    dusra saal din mahina des gaon ghar naam kaam baat barraa barra chhota nawaa achchha waala wala bola bolis kahaa
    dunia jagha sahar bhasa के में है और से ई ऊ एक इसके उसके जोन कि नई रहा रहिन भइस गइस करिस करे सके लेकिन हम तुम लोग
    हमार आपन सब कुछ बहुत दुई`,
} satisfies LanguageData;
