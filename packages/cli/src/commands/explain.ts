import type { Explanation } from "@pustaka/report";
import type { Command } from "commander";
import { longRun } from "../terminal/long-run.js";
import { printJson } from "../terminal/text.js";

interface ExplainFlags {
  readonly work?: string;
  readonly json?: boolean;
}

async function explainIn(target: string, query: string, { work }: ExplainFlags): Promise<Explanation> {
  const { explain } = await import("@pustaka/report");
  if (!/^hf:/i.test(target)) return explain(target, query, { work });
  const { withRepositoryCopy } = await import("@pustaka/publisher");
  return longRun(({ signal, reporter }) =>
    withRepositoryCopy(target, { signal, onNote: reporter.note }, (folder, download) =>
      explain(folder, query, { work, download }),
    ),
  );
}

export function addExplainCommand(program: Command): void {
  program
    .command("explain")
    .description("tell whether a row was kept and where, or why it was dropped")
    .argument("<dir|hf://datasets/org/name>", "a built folder or a Hub repository")
    .argument("<id-or-url>", "the row's id, such as news:123, or its URL")
    .option("--work <dir>", "the build's work folder (default: DIR.work)")
    .option("--json", "print the result as JSON")
    .action(async (target: string, query: string, flags: ExplainFlags) => {
      const { formatExplanation } = await import("@pustaka/report");
      const explanation = await explainIn(target, query, flags);
      if (flags.json) printJson(explanation);
      else process.stdout.write(formatExplanation(explanation));
      if (explanation.rows.length === 0) process.exitCode = 1;
    });
}
