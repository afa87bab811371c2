import { readdirSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createCleaner, type FilterOverrides, normalize, resolveFilters } from "@pustaka/core-filter";
import { dataPath, measureProcess, percent, printTable, pythonWith, readSample } from "../support/index.js";

const FTFY = `
import ftfy, json, sys
texts = json.load(open(sys.argv[1], encoding="utf-8"))
json.dump([ftfy.fix_encoding(text) for text in texts], open(sys.argv[2], "w"))
`;

/** Garbling and repairing whole files would take minutes. */
const EVERY_NTH_DOCUMENT = 4;
const EVERY_NTH_WORD = 20;

type Change = (text: string) => string;

async function repairWith(repair: FilterOverrides["repair"]): Promise<Change> {
  const cleaner = await createCleaner({ language: "id", mask: false, filters: resolveFilters("none", { repair }) });
  return (text) => Buffer.from(cleaner.clean(text).text).toString();
}

async function compareWithFtfy(scratch: string, repairMojibake: Change): Promise<void> {
  const files = readdirSync(dataPath("id")).map((name) => `id/${name}`);
  const texts = readSample(...files).flatMap(({ text }) => (/[^\0-\x7f]/.test(text) ? text : []));
  const [input, output] = [join(scratch, "texts.json"), join(scratch, "fixed.json")];
  await writeFile(input, JSON.stringify(texts));
  await measureProcess([await pythonWith(["ftfy==6.3.1"]), "-c", FTFY, input, output]);
  const fixed = JSON.parse(await readFile(output, "utf8")) as string[];
  let [changed, agreed, others] = [0, 0, 0];
  for (const [at, text] of texts.entries()) {
    const agrees = repairMojibake(text) === normalize(fixed[at]!);
    if (fixed[at] === text) others += Number(!agrees);
    else [changed, agreed] = [changed + 1, agreed + Number(agrees)];
  }
  printTable(
    ["Indonesian rows that ftfy changes", "Repaired alike", "Other rows in which repair sees mojibake"],
    [[changed, percent(agreed, changed), others]],
  );
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** Node's own decoder for Windows-1252 is one for Latin-1 in some versions, unless it streams. */
function misreadAs(encoding: string): Change {
  return (text) => new TextDecoder(encoding).decode(Buffer.from(text), { stream: true });
}

function inFewWords(garble: Change): Change {
  return (text) => {
    let seen = 0;
    return text.replace(/[^ \n]+/g, (word) =>
      /[^\0-\x7f]/.test(word) && seen++ % EVERY_NTH_WORD === 3 ? garble(word) : word,
    );
  };
}

function garbleAndRepair(texts: readonly string[], repairMojibake: Change): void {
  const garblers: Record<string, Change> = {
    "Windows-1252": misreadAs("windows-1252"),
    "Latin-1": (text) => Buffer.from(text).toString("latin1"),
    "Mac Roman": misreadAs("macintosh"),
  };
  const restored = (garble: Change): string => {
    const garbled = texts.map((text) => [text, garble(text)] as const).filter(([text, other]) => text !== other);
    return percent(garbled.filter(([text, other]) => repairMojibake(other) === text).length, garbled.length);
  };
  printTable(
    ["Documents restored exactly, when read as", "Once", "Twice", "In one word of twenty"],
    Object.entries(garblers).map(([name, garble]) => [
      name,
      ...[garble, (text: string) => garble(garble(text)), inFewWords(garble)].map(restored),
    ]),
  );
}

export async function measure(scratch: string): Promise<void> {
  const [repairAll, repairMojibake] = [await repairWith(true), await repairWith({ entities: false, invisible: false })];
  await compareWithFtfy(scratch, repairMojibake);
  const texts = readSample("languages/ntrex.jsonl.gz").map(({ text }) => normalize(text));
  const edited = texts.filter((text) => lettersOf(repairAll(text)) !== lettersOf(text));
  printTable(
    ["Clean documents in all languages", "With other letters or digits after repair", "Of those, for an entity"],
    [[texts.length, edited.length, edited.filter((text) => /&\w+;/.test(text)).length]],
  );
  garbleAndRepair(
    texts.filter((_, at) => at % EVERY_NTH_DOCUMENT === 0),
    repairMojibake,
  );
}
