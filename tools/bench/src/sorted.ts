import { rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { measurePlantedBuild } from "./planted/build.js";
import { generateCorpus } from "./planted/generated-text.js";
import { defineBenchmark, megabytes, printTable } from "./support/index.js";

const DATED_SOURCE = fileURLToPath(new URL("planted/dated-source.js", import.meta.url));
/** Of the generated text, with the space after it. */
const BYTES_PER_WORD = 7;

export default defineBenchmark({
  description: "Time and memory of a sorted source whose rows are all of one month",
  flags: {
    size: { description: "about how many MB of text", default: 1000 },
    words: { description: "words in a row, for each build", default: "20,500" },
    shardSize: { description: "the recipe's shardSize", default: "256MB" },
    workers: { description: "worker threads", default: 2 },
  },
  async run({ size, words: lengths, shardSize, workers }, { scratch }) {
    const table: (string | number)[][] = [];
    for (const words of lengths.split(",").map(Number)) {
      const input = join(scratch, "input");
      const rows = Math.round((size * 1e6) / words / BYTES_PER_WORD);
      const { answer } = await generateCorpus(input, { rows, words, copy: "exact" });
      const settings = { preset: "none", shardSize };
      const cost = await measurePlantedBuild(scratch, { input, answer, workers, use: DATED_SOURCE, settings });
      await rm(input, { recursive: true });
      const seconds = [cost.wallSeconds.toFixed(1), cost.cpuSeconds.toFixed(1)];
      table.push([words, answer.kept, megabytes(answer.characters), ...seconds, megabytes(cost.peakBytes)]);
    }
    printTable(["Words a row", "Rows kept", "Text MB", "Wall s", "CPU s", "Peak MB"], table);
  },
});
