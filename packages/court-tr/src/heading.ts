export interface Heading {
  readonly court?: string | undefined;
  readonly esasNo?: string | undefined;
  readonly kararNo?: string | undefined;
}

/** `9. Hukuk Dairesi 2009/15462 E. , 2010/2654 K.` */
const MINISTRY = /^(?:\(Kapatılan\) ?)?([^\n]{1,120}?)\s+(\d{4}\/[\d-]+) E\.\s*,\s*(\d{4}\/[\d-]+) K\./;

/** `Esas Sayısı : 2015/66`, or `(Başvuru Numarası: 2013/7455)`. What follows a number on its line is part of it. */
const CASE_LINE = /^\(?(?:Esas (?:Sayısı|No)|Başvuru Numarası)\s*\.?\s*:\s*(\d{4}\/\d[^\n]{0,40}?)\s*$/im;
const DECISION_LINE = /^Karar (?:Sayısı|No)\s*\.?\s*:\s*(\d{4}\/\d[^\n]{0,40}?)\s*$/im;
/** Further down, such lines are those of the decisions that it quotes. */
const HEADING_CHARACTERS = 400;

/** The heading that the ministry's sites put above every decision. */
export function ministryHeading(text: string): Heading {
  const [, court, esasNo, kararNo] = MINISTRY.exec(text) ?? [];
  return { court, esasNo, kararNo };
}

/** The numbers at the top of a decision of the Constitutional Court. */
export function constitutionalHeading(text: string): Heading {
  const top = text.slice(0, text.indexOf("\n", HEADING_CHARACTERS) + 1 || undefined).slice(0, 2 * HEADING_CHARACTERS);
  return { esasNo: CASE_LINE.exec(top)?.[1]?.replace(/^([^(]*)\)$/, "$1"), kararNo: DECISION_LINE.exec(top)?.[1] };
}
