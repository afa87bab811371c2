import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const EXECUTABLE = fileURLToPath(new URL("../../../packages/cli/bin/pustaka.js", import.meta.url));

export interface Verdict {
  /** `skipped` is for what the user has no access to, which says nothing about Pustaka or the service. */
  readonly outcome: "ok" | "skipped" | "FAILED";
  readonly detail: string;
}

export interface CheckContext {
  /** An empty folder, removed afterwards. */
  readonly folder: string;
  /** Fires when the check's time is up, or at Ctrl-C. */
  readonly signal: AbortSignal;
}

export interface Check {
  readonly name: string;
  /** A failure is thrown. */
  run(context: CheckContext): Promise<Verdict>;
}

/** The message is the command's error or, if it was stopped, the last thing that it said. */
export class CommandFailure extends Error {
  constructor(readonly stderr: string) {
    const lines = stderr.trim().split("\n");
    const start = lines.findLastIndex((line) => /^(Unexpected e|E)rror: /.test(line));
    super(
      lines
        .slice(start)
        .join("\n")
        .replace(/^Error: /, ""),
    );
  }
}

/** Runs the executable as a user would, and gives what it prints with `--json`. */
export function pustaka<Result>(words: readonly string[], { folder, signal }: CheckContext): Promise<Result> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const options = { cwd: folder, maxBuffer: 2 ** 26 };
    // The callback comes when the process has ended, so nothing that it does can follow a clean-up.
    const child = execFile(process.execPath, [EXECUTABLE, ...words, "--json"], options, (error, stdout, stderr) => {
      signal.removeEventListener("abort", stop);
      if (error) reject(new CommandFailure(stderr));
      else resolve(JSON.parse(stdout) as Result);
    });
    const stop = (): boolean => child.kill("SIGKILL");
    signal.addEventListener("abort", stop);
  });
}
