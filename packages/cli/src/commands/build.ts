import { type BuildOptions, type BuildResult, build, type RecipeReference } from "@pustaka/library";
import type { Command } from "commander";
import { stepsAfterDemo } from "../terminal/demo-steps.js";
import { longRun } from "../terminal/long-run.js";
import { summarise } from "../terminal/summary.js";
import { printJson, say } from "../terminal/text.js";
import { asCount, asInputs, asNames, asSize, type Flags } from "./arguments.js";
import { withExecutorFlags } from "./executor-flags.js";

/** The flags of every command that builds. */
export function withRunFlags(command: Command): Command {
  return withExecutorFlags(command)
    .option("--out <dir>", "the dataset's folder (default: out/NAME)")
    .option("--work <dir>", "downloads and work in progress (default: OUT.work)")
    .option("--limit <rows>", "read only the first rows of each source, for a trial", asCount)
    .option("--sample <rows>", "draw this many rows from across each source, for a trial", asCount)
    .option(
      "--workers <n>",
      "threads to use (default: one for each core), or jobs at once on a cluster (default: 64)",
      asCount,
    )
    .option("--max-disk <size>", "disk to use, such as 20GB (default: most of what is free)", asSize)
    .option("--json", "print the result as JSON");
}

/** The flags of every command that builds a recipe. */
export function withBuildFlags(command: Command): Command {
  return withRunFlags(command)
    .option("--only <a,b>", "build these sources, and leave the others as they are", asNames)
    .option("--skip <a,b>", "leave these sources as they are", asNames)
    .option("--input <source=location>", "read a source from elsewhere; may be repeated", asInputs)
    .option("--commercial-only", "leave out sources not known to allow commercial use")
    .option("--allow-old-blocks", "go on if blocks from an earlier Pustaka might miss a copy")
    .option("--retrain", "make the tokenizer again, and let the steps learn again");
}

export async function buildAndSummarise(
  recipe: RecipeReference,
  { json, ...options }: Flags<BuildOptions>,
): Promise<BuildResult> {
  const result = await longRun((run) => build(recipe, { ...options, ...run }));
  say(summarise(result, result.out, process.uptime()));
  if (json) printJson(result.ledger);
  return result;
}

export function addBuildCommand(program: Command): void {
  withBuildFlags(program.command("build"))
    .description("build the dataset that a recipe describes")
    .argument("<recipe>", "a YAML file or the name of a built-in recipe")
    .action(async (reference: string, flags: Flags<BuildOptions>) => {
      const { out } = await buildAndSummarise(reference, flags);
      if (reference === "demo") say(stepsAfterDemo(out));
    });
}
