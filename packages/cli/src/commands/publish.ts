import { existsSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { UsageError } from "@pustaka/core";
import { defaultWorkFolder, MANIFEST_PATH, WorkFolder } from "@pustaka/dataset";
import { build } from "@pustaka/pipeline";
import { type PublishOptions, type PublishResult, publishFolder, publishWhileBuilding } from "@pustaka/publisher";
import type { Command } from "commander";
import { builtInRecipes } from "../builtin-recipes.js";
import { rememberRepo } from "../published-repo.js";
import { longRun } from "../terminal/long-run.js";
import { summarisePublish } from "../terminal/publish-summary.js";
import { summarise } from "../terminal/summary.js";
import { printJson, say } from "../terminal/text.js";
import { type BuildFlags, buildOptionsOf, openRecipe, outOf, withBuildFlags } from "./build.js";

type PublishFlags = BuildFlags & Omit<PublishOptions, "card" | "reporter" | "signal">;

/** They ask for nothing that a built folder could fail to give. */
const FOLDER_FLAGS = ["repo", "public", "dryRun", "allowRemoval", "adopt", "retrain", "json", "maxDisk", "workers"];

/** A folder that merely shares its name with a built-in recipe, as a checkout may, does not hide the recipe. */
function isFolder(target: string): boolean {
  if (!existsSync(target) || !statSync(target).isDirectory()) return false;
  return existsSync(join(target, MANIFEST_PATH)) || !builtInRecipes().has(target);
}

function workOf(out: string, flags: PublishFlags): WorkFolder {
  return new WorkFolder(flags.work ?? defaultWorkFolder(out));
}

async function recordPublish(out: string, flags: PublishFlags): Promise<void> {
  await rememberRepo(out, flags);
  if (!flags.dryRun) await rm(workOf(out, flags).retrained, { force: true });
}

async function publishBuilt(folder: string, flags: PublishFlags, command: Command): Promise<PublishResult> {
  const misplaced = command.options.find((option) => {
    const name = option.attributeName();
    return command.getOptionValueSource(name) === "cli" && !FOLDER_FLAGS.includes(name);
  });
  if (misplaced) {
    throw new UsageError(`${misplaced.long} changes a build, and ${folder} is built already.`, {
      hint: "Leave the flag out, or publish the recipe.",
    });
  }
  const retrain = flags.retrain || existsSync(workOf(folder, flags).retrained);
  const result = await longRun((run) => publishFolder(folder, { ...flags, ...run, retrain }));
  await recordPublish(folder, flags);
  return result;
}

async function publishRecipe(reference: string, flags: PublishFlags): Promise<PublishResult> {
  const recipe = await openRecipe(reference, flags);
  const out = outOf(recipe, flags);
  const published = await longRun((run) =>
    publishWhileBuilding(
      out,
      async (mirror) => {
        const result = await build(recipe, { ...buildOptionsOf(recipe, flags, run), mirror });
        run.reporter.note(summarise(result, out, process.uptime()));
      },
      { ...flags, ...run, card: recipe.card },
    ),
  );
  await recordPublish(out, flags);
  return published;
}

export function addPublishCommand(program: Command): void {
  const command = program
    .command("publish")
    .description("upload a built folder to the Hugging Face Hub, or build a recipe and upload as it goes")
    .argument("<recipe|dir>", "a built folder, a YAML file or the name of a built-in recipe")
    .requiredOption("--repo <org/name>", "the dataset repository, created if it is not there")
    .option("--public", "make a new repository public, or fill an empty public one (default: private)")
    .option("--dry-run", "list the changes, and make none on the Hub")
    .option(
      "--allow-removal",
      "let what is published go: sources, rows, columns, blocks, the tokenizer, parts of the card",
    )
    .option("--adopt", "replace files in the way that no publish wrote, such as a README");
  withBuildFlags(command).action(async (target: string, flags: PublishFlags) => {
    const result = await (isFolder(target) ? publishBuilt(target, flags, command) : publishRecipe(target, flags));
    say(summarisePublish(result));
    if (flags.json) printJson(result);
  });
}
