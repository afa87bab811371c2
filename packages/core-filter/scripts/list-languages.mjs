// Lists the files of src/language/data in src/generated/languages.ts, so that a new language is one new file.
import { mkdir, readdir, writeFile } from "node:fs/promises";

const codes = (await readdir("src/language/data")).map((name) => name.replace(/\.ts$/, "")).sort();
const source = [
  'import type { LanguageData } from "../language/language-data.js";',
  ...codes.map((code) => `import ${code}Data from "../language/data/${code}.js";`),
  "export const LANGUAGES: ReadonlyMap<string, LanguageData> = new Map<string, LanguageData>([",
  ...codes.map((code) => `  ["${code}", ${code}Data],`),
  "]);\n",
];
await mkdir("src/generated", { recursive: true });
await writeFile("src/generated/languages.ts", source.join("\n"));
