import { expect, test } from "vitest";
import { evaluationItemOf } from "./evaluation-item.js";

const question = "Which fruit is red";
const choices = ["a ripe apple from the old garden", "pear", "lime"];
const [A, B, C] = choices;

test.each([
  { id: "fruit-and-vegetables-test-1", question, choices, answer: 0, subject: "food" },
  { question, choices: { text: choices, label: ["A", "B", "C"] }, answerKey: "A" },
  { question: { stem: question, choices: choices.map((text) => ({ text, label: "A" })) } },
  { Question: question, A, B, C, Answer: "A" },
  { text: question, option_a: A, option_b: B, option_c: C },
  { soal: question, jawaban: `A. ${A}\nB. ${B}\nC. ${C}` },
  { frage: question, antworten: choices },
  { passage: "A long passage about the fruit that grows in the garden.", question, options: { A, B, C } },
])("finds the question and the choices of %j", (row) => {
  expect(evaluationItemOf(row)).toMatchObject({ question, choices });
});

test("reads choices that are numbers, or a list written as one string", () => {
  expect(evaluationItemOf({ question, choices: [3, 4], answer: 1 })).toEqual({
    texts: [question],
    question,
    choices: ["3", "4"],
  });
  expect(evaluationItemOf({ question, choices: `['A. pear', "B. farmer's lime"]` }).choices).toEqual([
    "pear",
    "farmer's lime",
  ]);
});
