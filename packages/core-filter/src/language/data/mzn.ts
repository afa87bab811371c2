import type { LanguageData } from "../language-data.js";

export default {
  name: "Mazanderani",
  regions: ["IR"],
  words: `
    هسه هسّه هستنه بیه بی یه نیه دله جه ره وسه وسّه سر اتا اتّا ونه وه وشون شه مه ته امه شما اِما هاکرده هکرده هاکردن
    هاکنه کنه کانده کننه بونه وانه بَیّه بیّه بینه دارنه داشته دره دَره گننه گانّه بائوته بوته بورده بمو هدائه خله
    خَله گت خورد اسا الان اینتا اونتا چتی کجه همراه په پلی دیگه هم و که این اون سال شهر روستا گدر`,
  borrowsFrom: "fa",
  mixedWith: ["fa"],
} satisfies LanguageData;
