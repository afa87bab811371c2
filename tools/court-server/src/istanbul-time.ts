const DAY_MS = 86_400_000;

const OFFSET = new Intl.DateTimeFormat("en", { timeZone: "Europe/Istanbul", timeZoneName: "longOffset" });

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** The instant that Bedesten stores for a day, by the offset that Türkiye had then. */
export function midnightInIstanbul(day: string): number {
  const utc = Date.parse(day);
  const [, hours, minutes] = /GMT\+(\d\d):(\d\d)/.exec(OFFSET.format(utc - 3 * 3_600_000))!;
  return utc - (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** The first and last day whose stored instant lies between these two. */
export function daysBetween(start: number, end: number): { first: string; last: string } {
  const firstAfter = (time: number): number => {
    const next = Date.parse(dayOf(time)) + DAY_MS;
    // The day after 9999-12-31 has no date of four digits.
    return next > Date.UTC(9999, 11, 31) || midnightInIstanbul(dayOf(next)) > time ? next : next + DAY_MS;
  };
  return { first: dayOf(firstAfter(start - 1)), last: dayOf(firstAfter(end) - DAY_MS) };
}
