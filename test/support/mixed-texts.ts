import { article } from "./texts.js";

// Model-written sentences. The numbers make every text another.
const SENTENCES = {
  en: [
    "The farmers have repaired the road to the village because it rained for the whole week.",
    "Some of the people who live there would like to build a library before the summer comes.",
    "They paid for it with money that they had collected together over the last few years.",
  ],
  de: [
    "Die Bauern haben die Straße zum Dorf repariert, weil es die ganze Woche geregnet hat.",
    "Einige von denen, die dort wohnen, möchten noch vor dem Sommer eine Bibliothek bauen.",
    "Sie bezahlen das mit dem Geld, das sie in den letzten Jahren gemeinsam gesammelt haben.",
  ],
  fr: [
    "Les paysans ont réparé la route du village parce qu'il a plu pendant toute la semaine.",
    "Certains des habitants voudraient construire une bibliothèque avant le début de l'été.",
    "Ils la paient avec l'argent qu'ils ont réuni ensemble au cours des dernières années.",
  ],
};

export function textIn(language: string, number: number): string {
  if (language === "id") return article(number);
  return SENTENCES[language].map((sentence, place) => `${sentence.slice(0, -1)} (${number + place}).`).join(" ");
}

/** Mostly Indonesian, with English, a little French, and one German row in sixty. An id starts with its language. */
export function mixedRows(first: number, end: number) {
  return Array.from({ length: end - first }, (_, offset) => {
    const number = first + offset;
    const language = number % 60 === 7 ? "de" : number % 10 === 5 ? "fr" : number % 3 === 0 ? "en" : "id";
    return { id: `${language}${number}`, url: `https://kabar.example/${number}`, text: textIn(language, number) };
  });
}
