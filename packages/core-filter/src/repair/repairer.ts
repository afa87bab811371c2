import type { Text } from "@pustaka/core";
import { likelyCodeSpans } from "../code-spans.js";
import { commonWordsOf } from "../language/find-language.js";
import { normalize } from "../normalize.js";
import { settleDividers } from "./dividers.js";
import { repairEntities } from "./entities.js";
import { createFaultFinder, FAULTS } from "./fault-finder.js";
import { removeInvisible, replaceNoBreakSpaces } from "./invisible.js";
import { createMisreadings } from "./misreadings.js";
import { repairMojibake } from "./mojibake.js";

export type RepairPart = "mojibake" | "entities" | "invisible";

export interface Repaired {
  /** Not yet normalised. Bytes are valid until the next call. */
  readonly text: string | Buffer;
  /** Those that changed it. */
  readonly parts: readonly RepairPart[];
}

/** One repair can uncover the need for another. The bound keeps the time linear. */
const MOST_ROUNDS = 12;
const CONTROL = /[^\t\n -~\xa0-\u2027\u202a-\ufefe\uff00-\uffff]/;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Stands for a span of code while the rest is repaired as one text. Unicode sets it aside for such use. */
const CODE = "\uffff";

function outsideCode(text: string, change: (prose: string) => string): string {
  const spans = likelyCodeSpans(text);
  if (spans.length === 0) return change(text);
  const pieces = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start));
  pieces.push(text.slice(spans.at(-1)!.end));
  const together = change(pieces.join(CODE)).split(CODE);
  const changed = together.length === pieces.length ? together : pieces.map(change);
  return changed.map((piece, at) => piece + (spans[at] ? text.slice(spans[at].start, spans[at].end) : "")).join("");
}

/** Gives a function that repairs a text as it was before normalising. Undefined means that nothing was wrong. */
export function createRepairer(
  settings: Readonly<Record<RepairPart, boolean>>,
  languages: readonly string[],
): (text: Text) => Repaired | undefined {
  const misreadings = createMisreadings();
  const finder = createFaultFinder(misreadings);
  let commonWords: Set<string> | undefined;

  function mojibake(text: string, faults: number): string {
    const suspected = (["windows", "mac"] as const).filter((name) => faults & FAULTS[name]);
    return repairMojibake(
      text,
      suspected.map((name) => misreadings[name]),
    );
  }

  function invisible(text: string, faults: number): string {
    const visible = faults & FAULTS.invisible ? removeInvisible(text) : text;
    const spaced = faults & FAULTS.noBreakSpace ? replaceNoBreakSpaces(visible) : visible;
    if (!(faults & FAULTS.invisible) || !spaced.includes("\u200b")) return spaced;
    commonWords ??= new Set(languages.flatMap(commonWordsOf));
    return settleDividers(spaced, commonWords);
  }

  // Entities can spell mojibake, and soft hyphens and no-break spaces can be bytes of it. So the order matters.
  const repairs = [
    { part: "entities", faults: FAULTS.entity, repair: repairEntities },
    { part: "mojibake", faults: FAULTS.windows | FAULTS.mac, repair: mojibake },
    { part: "invisible", faults: FAULTS.invisible | FAULTS.noBreakSpace, repair: invisible },
  ] as const;
  const chosen = repairs.filter(({ part }) => settings[part]);
  const wanted = chosen.reduce((all, { faults }) => all | faults, 0);

  function repairInKernel(found: number): Repaired | undefined {
    const parts: RepairPart[] = [];
    let faults: number | undefined = found;
    if (faults === FAULTS.mac) {
      faults = finder.restorePunctuation();
      parts.push("mojibake");
    }
    if (faults === FAULTS.noBreakSpace && settings.invisible) {
      faults = finder.replaceNoBreakSpaces();
      parts.push("invisible");
    }
    return faults === 0 ? { text: finder.bytes(), parts } : undefined;
  }

  return (given) => {
    let faults = finder.find(given) & wanted;
    if (faults === 0 && typeof given !== "string") return undefined;
    const quickly = typeof given === "string" ? undefined : repairInKernel(faults);
    if (quickly) return quickly;
    const first = typeof given === "string" ? given.replace(/\r\n?/g, "\n") : decoder.decode(given);
    let text = first;
    const parts = new Set<RepairPart>();
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const before = text;
      for (const { part, repair, faults: own } of chosen) {
        if (faults & own) text = outsideCode(text, (prose) => repair(prose, faults));
        if (text === before) continue;
        parts.add(part);
        break;
      }
      // What normalising makes of a control can complete a fault.
      if (text === before && CONTROL.test(text)) text = normalize(text);
      if (text === before) break;
      faults = finder.find(text) & wanted;
    }
    // Normalising removes a byte order mark anyway.
    const isSame = parts.size === 0 || (first.includes("\ufeff") && normalize(first) === normalize(text));
    return isSame ? undefined : { text, parts: [...parts] };
  };
}
