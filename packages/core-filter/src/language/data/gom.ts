import type { LanguageData } from "../language-data.js";

export default {
  name: "Goan Konkani",
  regions: ["IN"],
  words: `
    आनी आसा हें ही हो तो ती तें ते एक ह्या त्या ना न्हय आसात आशिल्लो आशिल्ली आशिल्लें आशिल्ले आसता जाता जातात जालो
    जाली जालें जाले जावन केलो केली केलें करता करतात करून करपाक म्हण म्हणून म्हणल्यार वा पूण जाल्यार जर कारण लेगीत फकत
    हांव तूं आमी तुमी ताचो ताची ताचें ताच्या तांच्या तांचो हाचो हाच्या म्हजो म्हजें आमचो आपल्या ताका तांकां म्हाका
    ताणें तांणी हांगा थंय आतां आयज काल फाल्यां उपरांत पयलीं मेरेन खातीर वांगडा भितर भायर वयर मदीं कडेन सावन कितें कोण
    खंय केन्ना कशें कित्याक दोन तीन चार पांच पयलो दुसरो सगळे सगळ्या कांय खूब चड उणें हेर वर्स वर्सा दीस वेळार लोक मनीस
    गांव घर नांव भास काम व्हड ल्हान नवो बरें अशें तशें तशेंच जाय येता दिता सांगलें ani asa hem hi ho to ti tem te ek
    hea tea na nhoi asat aslo asli aslem asle asta zata zatat zalo zali zalem zale zaun kelo keli kelem korta kortat
    korun korunk mhonn mhunn mhonnon vo punn zalear karonn legit fokot hanv tum ami tumi tacho tachi tachem tachea
    tanchea mhojo mhojem mhojea amcho amchea aplea taka tankam mhaka amkam tannem tanni hanga thoim atam aiz kal
    faleam uprant poilim meren khatir vangdda bhitor bhair voir modem kodden thaun kitem konn khoim kenna koxem kiteak
    don tin char panch poilo dusro sogllem soglle sogllea kaim khub chodd her voros vorsam dis vellar lok monis ganv
    ghor nanv bhas kam vhodd lhan novo borem oxem toxem zai ieta dita sanglem`,
} satisfies LanguageData;
