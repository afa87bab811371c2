import type { LanguageData } from "../language-data.js";

export default {
  name: "Northern Luri",
  regions: ["IR"],
  words: `
    د ده وه سی یه یئ ها هئ هان بی بیه بیئه نی نئ مه تو ایما شما ونو وی ئی او وا چی چنی کجا سیچی ایسه اوسه هنی فره گپ
    کؤچک کوچک خوئه مئن مین ری دما نها تا هم و که ای ار ولی همه یک دو سه سال روز شئر ولات مردم زون نوم حونه کرد کرده
    میکه موئه بوئه مئه داره دارن گوت رت اوما خوش خوشو دش وش`,
  borrowsFrom: "fa",
  mixedWith: ["fa"],
} satisfies LanguageData;
