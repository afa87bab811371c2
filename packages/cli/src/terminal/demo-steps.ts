import { relative } from "node:path";
import { shellCommand } from "@pustaka/pipeline";

/** An install is named by its path: given a name, npx would fetch whatever package has it when run elsewhere. */
function commandLine(): string {
  if (!import.meta.url.includes("/node_modules/")) return "npx pnpm pustaka";
  const nearby = relative(process.cwd(), process.argv[1]!);
  return shellCommand(["node", nearby.startsWith("..") ? process.argv[1]! : nearby]);
}

/** What the demo ends with. */
export function stepsAfterDemo(out: string): string {
  const pustaka = commandLine();
  const folder = shellCommand([out]);
  return `
The sample is model-written. See why a row was dropped, and the whole build on one page:

  ${pustaka} explain ${folder} forum:reprint
  ${pustaka} report ${folder}

Rehearse publishing it. Start the stand-in Hub in a second terminal, in a checkout of Pustaka:

  npx pnpm hub-server --port 8787 --token hf_rehearsal
  HF_ENDPOINT=http://127.0.0.1:8787 HF_TOKEN=hf_rehearsal ${pustaka} publish ${folder} --repo me/demo`;
}
