// Preloaded into the executable, and so into its workers, to watch its steps and to make something go wrong at one of
// them. Every file that a run finishes is renamed into place, so the renames are its steps. They are counted in a log,
// across threads, and each line has the size of the watched folders and the file's path.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";

export interface Watching {
  readonly log: string;
  readonly folders: readonly string[];
  /** With `path`, only the steps whose file matches that pattern count. `after` lets the step itself happen. */
  readonly sabotage?:
    | {
        readonly step: number;
        readonly kind: "kill" | "interrupt" | "full disk";
        readonly path?: string | undefined;
        readonly after?: boolean | undefined;
      }
    | undefined;
}

// It measures by itself, and not with the product's own function, which is what it checks.
function sizeOf(path: string): number {
  try {
    const found = fs.statSync(path);
    if (!found.isDirectory()) return found.size;
    // A file that another thread renames meanwhile is left out, and never counted twice.
    return fs.readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
  } catch {
    return 0;
  }
}

const { log, folders, sabotage } = JSON.parse(process.env.PUSTAKA_WATCH!) as Watching;
const { rename } = fs.promises;

fs.promises.rename = async (from, to) => {
  fs.appendFileSync(log, `${folders.reduce((sum, folder) => sum + sizeOf(folder), 0)} ${to}\n`);
  const counted = new RegExp(sabotage?.path ?? ".");
  const steps = sabotage
    ? fs
        .readFileSync(log, "utf8")
        .split("\n")
        .filter((line) => counted.test(line)).length
    : 0;
  if (!sabotage || steps < sabotage.step) return rename(from, to);
  if (sabotage.kind === "full disk") {
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });
  }
  if (sabotage.after) await rename(from, to);
  if (sabotage.kind === "kill") process.kill(process.pid, "SIGKILL");
  else if (steps === sabotage.step && counted.test(String(to))) process.kill(process.pid, "SIGINT");
  if (!sabotage.after) await rename(from, to);
};
syncBuiltinESMExports();
