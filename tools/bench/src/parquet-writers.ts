import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Cost,
  defineBenchmark,
  measureProcess,
  medianCost,
  megabytes,
  NEWS_FILES,
  printTable,
  readSample,
} from "./support/index.js";

const PROGRAM = fileURLToPath(new URL("./parquet-writers/write-one.js", import.meta.url));
const WRITERS = ["pustaka", "parquet-wasm", "hyparquet-writer"];

export default defineBenchmark({
  description: "Writes the news as one Parquet shard with Pustaka's writer and with two libraries",
  flags: {
    copies: { description: "times that the news is repeated in the shard", default: 4 },
    runs: { description: "runs to take the median of", default: 3 },
  },
  async run({ copies, runs }, { scratch }) {
    const articles = readSample(...NEWS_FILES).map(({ text }) => text.replace(/\s+/g, " "));
    const units = { articles, sentences: articles.flatMap((text) => text.split(". ")) };
    const [input, output] = [join(scratch, "lines.txt"), join(scratch, "shard.parquet")];
    const table = [];
    for (const [unit, lines] of Object.entries(units)) {
      await writeFile(input, `${lines.join("\n")}\n`);
      for (const writer of WRITERS) {
        const costs: Cost[] = [];
        for (let run = 0; run < runs; run++) {
          costs.push(await measureProcess([process.execPath, PROGRAM, writer, input, `${copies}`, output]));
        }
        const { cpuSeconds, peakBytes } = medianCost(costs);
        const { size } = await stat(output);
        table.push([`${writer}, ${unit}`, cpuSeconds.toFixed(2), megabytes(peakBytes), megabytes(size)]);
      }
    }
    printTable(["", "CPU s", "Peak MB", "MB on disk"], table);
  },
});
