import type { EvaluationItem } from "@pustaka/core-filter";

/** A string or a number, somewhere in a row. */
interface Field {
  /** The names that lead to it, joined by dots. */
  readonly path: string;
  readonly text: string;
  readonly isNumber: boolean;
  readonly isListed: boolean;
}

const QUESTION_NAME = /(question|stem|prompt|query|instruction|input|problem|soal|pertanyaan|soru)(_?text)?$/i;
const CHOICE_NAME = /choice|option|ending|candidate|distractor|pilihan|^(ans(wer)?|mc_answer|sol|op)?_?[a-e1-5]$/i;
const ANSWER_NAME = /answer|target|output|response|solution|jawaban|cevap/i;
/** What describes an item and is no part of it. */
const DETAIL_NAME = /(^|[._])(u?id|idx|index|label|subject|category|source|split|type|level|lang(uage)?|url|tags?)$/i;
const QUESTION_MARK = /[?？؟]\s*$/;

/** "A.", "(b)" or "3)" before a choice. A document may label its choices in another way. */
const LABEL = /^\s*\(?[\p{L}\d][.)]\s+(?=\S)/u;
/** A list as a CSV file holds it: ['one', "two"]. */
const WRITTEN_LIST = /^\[\s*['"](.*)['"]\s*\]$/s;
const BETWEEN_QUOTES = /['"][,\s]+['"]/;

function* fieldsIn(value: unknown, path: string, isListed: boolean): Iterable<Field> {
  const isNumber = typeof value === "number" || typeof value === "bigint";
  if (isNumber || typeof value === "string") yield { path, text: String(value), isNumber, isListed };
  else if (Array.isArray(value)) for (const inner of value) yield* fieldsIn(inner, path, true);
  else if (value !== null && typeof value === "object" && !ArrayBuffer.isView(value)) {
    for (const [name, inner] of Object.entries(value))
      yield* fieldsIn(inner, path ? `${path}.${name}` : name, isListed);
  }
}

function questionAmong(fields: readonly Field[]): Field | undefined {
  const single = fields.filter(({ isListed, text }) => !isListed && text.trim() !== "");
  const named = single.filter(({ path }) => QUESTION_NAME.test(path));
  const candidates = named.length > 0 ? named : single.filter(({ path }) => !CHOICE_NAME.test(path));
  return (
    candidates.find(({ text }) => QUESTION_MARK.test(text)) ??
    candidates.toSorted((one, other) => other.text.length - one.text.length)[0]
  );
}

function choicesAmong(fields: readonly Field[]): string[] {
  const groups = [
    fields.filter(({ path }) => CHOICE_NAME.test(path)),
    fields.filter(({ isListed }) => isListed),
    fields.filter(({ path }) => ANSWER_NAME.test(path)),
    fields,
  ];
  return (groups.find((group) => group.length > 0) ?? [])
    .flatMap(({ text }) => WRITTEN_LIST.exec(text)?.[1]?.split(BETWEEN_QUOTES) ?? text.split("\n"))
    .map((choice) => choice.replace(LABEL, ""))
    .filter((choice) => choice.trim() !== "");
}

/** Tells a row's question from its choices by the names and shapes that evaluation sets commonly have. */
export function evaluationItemOf(row: unknown): EvaluationItem {
  const all = [...fieldsIn(row, "", false)];
  const fields = all.filter(({ path }) => !DETAIL_NAME.test(path));
  const question = questionAmong(fields);
  return {
    texts: all.filter(({ isNumber }) => !isNumber).map(({ text }) => text),
    question: question?.text,
    choices: choicesAmong(fields.filter((field) => field !== question)),
  };
}
