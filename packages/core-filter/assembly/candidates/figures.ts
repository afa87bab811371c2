// The commonest numbers of news and of court decisions, which no label makes private.
import { isDigit } from "./layout";

export function afterDigits(address: usize): usize {
  while (isDigit(load<u8>(address))) address++;
  return address;
}

function isYear(start: usize): bool {
  return (load<u16>(start) === 0x3032 || load<u16>(start) === 0x3931) && afterDigits(start) === start + 4;
}

/** Whether this slash follows the year of a docket number, as in "6 - 2012/61415". */
export function followsDocketYear(start: usize, slash: usize): bool {
  const previous: u32 = load<u8>(slash - 5);
  const isEarly = slash - start <= 9 && load<u8>(start) !== 0x30 && load<u8>(start - 1) !== 0x2b;
  return isEarly && (previous === 0x20 || previous === 0x2d) && isYear(slash - 4);
}

/** A dash, a dot or a slash. */
function isMark(byte: u32): bool {
  return byte - 0x2d < 3;
}

function afterDateOrYears(start: usize): usize {
  const first = afterDigits(start);
  const mark: u32 = load<u8>(first);
  if (!isMark(mark)) return 0;
  const second = afterDigits(first + 1);
  if (isYear(start)) return mark === 0x2f || isYear(first + 1) ? second : 0;
  if (mark === 0x2f && first - start <= 2 && isYear(first + 1)) return second;
  return first - start <= 2 && second - first <= 3 && load<u8>(second) === mark && isYear(second + 1) ? second + 5 : 0;
}

function afterRoundSum(start: usize): usize {
  let end = afterDigits(start);
  if (end - start > 3 || load<u8>(start) === 0x30) return 0;
  while (load<u8>(end) === 0x2e && afterDigits(end + 1) === end + 4) end += 4;
  const isRupiah =
    load<u16>(start - 2) === 0x7052 || load<u16>(start - 3) === 0x7052 || load<u16>(start - 4) === 0x7052;
  return end - start > 3 && (isRupiah || (end - start < 11 && load<u32>(end - 4) === 0x3030302e)) ? end : 0;
}

/** A date after the number of an item or another day, as in "2. 31.03.2011" and "17-19/9/2019". */
function afterItem(start: usize): usize {
  const mark = afterDigits(start);
  if (mark - start > 2 || load<u8>(start) === 0x30 || !isMark(load<u8>(mark))) return 0;
  const next = mark + 1 + usize(load<u8>(mark, 1) === 0x20);
  const end = isDigit(load<u8>(next)) && !isYear(next) ? afterDateOrYears(next) : 0;
  return end !== 0 && load<u8>(end - 5) !== 0x2d ? end : 0;
}

/** Where a date, a pair of years, a short docket number or a round sum that starts here ends, or else 0. */
export function afterFigure(start: usize): usize {
  const date = afterDateOrYears(start);
  let end = date !== 0 && date - start <= 11 ? date : afterRoundSum(start);
  if (end === 0) end = afterItem(start);
  const goesOn = end !== 0 && isMark(load<u8>(end)) && isDigit(load<u8>(end, 1));
  return goesOn && afterDateOrYears(end + 1) === 0 ? 0 : end;
}
