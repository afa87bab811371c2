import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { start, succeed } from "./support/cli.js";
import { attemptsIn, troubledCorpus } from "./support/cluster.js";
import { buildInto } from "./support/corpus.js";
import { scratch, treeOf } from "./support/files.js";

describe.runIf(process.platform === "linux")("under ulimit -v", () => {
  test("the demo is the same at any limit, with any number of workers", async () => {
    const cwd = scratch();
    await succeed(["build", "demo", "--out", "free"], { cwd });
    for (const [virtualGigabytes, workers] of [
      [4, 2],
      [16, 32],
      [128, 16],
    ]) {
      const out = `limited-${virtualGigabytes}`;
      await succeed(["build", "demo", "--out", out, "--workers", `${workers}`], { cwd, virtualGigabytes });
      expect(treeOf(join(cwd, out))).toEqual(treeOf(join(cwd, "free")));
    }
  });

  test("a failure keeps its exit code", async () => {
    const { finished } = start(["build", "nothing.yaml"], { cwd: scratch(), virtualGigabytes: 8 });
    expect(await finished).toMatchObject({ code: 2, stderr: expect.stringContaining("There is no recipe") });
  });

  test.each([
    ["SIGINT", { code: 130, stderr: expect.stringContaining("Stopped.") }],
    ["SIGKILL", { signal: "SIGKILL" }],
  ])("%s ends the work too", async (signal, ending) => {
    const cwd = troubledCorpus("wait");
    const { child, finished } = start(buildInto("out"), { cwd, virtualGigabytes: 8 });
    await expect.poll(() => attemptsIn(cwd).length, { timeout: 100_000 }).toBe(1);
    child.kill(signal);
    // The output closes only when every process that shares it has ended.
    expect(await finished).toMatchObject(ending);
    expect(existsSync(join(cwd, "out/README.md"))).toBe(false);
  });
});
