import { UsageError } from "@pustaka/core";
import { defineBenchmark } from "./support/index.js";

/** Each is a file of `languages/`. */
const PARTS = ["identification", "rules", "scripts", "repair", "masking", "cost", "models"];

export default defineBenchmark({
  description: "What refined keeps, repairs and masks in each language, and what it and a large model cost",
  flags: { parts: { description: "which to measure, with commas between", default: PARTS.join(",") } },
  async run({ parts }, { scratch }) {
    const chosen = parts.split(",");
    const unknown = chosen.find((part) => !PARTS.includes(part));
    if (unknown !== undefined)
      throw new UsageError(`There is no part "${unknown}".`, { hint: `Try ${PARTS.join(", ")}.` });
    for (const part of chosen) await (await import(`./languages/${part}.js`)).measure(scratch);
  },
});
