import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { EXECUTABLE, fail, succeed } from "./support/cli.js";
import { jsonLines, scratch, treeOf } from "./support/files.js";
import { openHub, publishing, REPO } from "./support/hub.js";
import { articles } from "./support/texts.js";

// Root may write anywhere, so its commands run as the user `nobody`, who must be able to read the checkout.
const uid = process.getuid?.() === 0 ? 65534 : undefined;
const canRun =
  process.platform !== "win32" && spawnSync(process.execPath, [EXECUTABLE, "--version"], { uid }).status === 0;
const BUILD = ["build", "recipe.yaml", "--workers", "1"];

function setUp() {
  const sources = [{ name: "news", use: "files", input: "news.jsonl" }];
  const cwd = scratch({
    "recipe.yaml": { name: "sample", language: "id", preset: "none", format: "jsonl.gz", sources },
    "news.jsonl": jsonLines(articles(0, 5)),
  });
  chmodSync(cwd, 0o777);
  function close(folder: string) {
    mkdirSync(join(cwd, folder), { recursive: true });
    chmodSync(join(cwd, folder), 0o555);
    onTestFinished(() => chmodSync(join(cwd, folder), 0o755));
  }
  close("closed");
  return { cwd, close, run: { cwd, uid } };
}

describe.runIf(canRun)("a place that may not be written", () => {
  test.each([
    [[...BUILD, "--out", "closed"]],
    [[...BUILD, "--out", "closed/new/out"]],
    [[...BUILD, "--work", "closed/work"]],
    [["init", "closed/recipe.yaml"]],
    [["tokenizer", "train", "news.jsonl", "--out", "closed"]],
  ])("is named with the cause by %j", async (args) => {
    expect(await fail(args, setUp().run)).toMatch(/closed\S* cannot be written: permission is denied/);
  });

  test("stops a report and a rebuild, but not a publish or a verify", async () => {
    const { cwd, close, run } = setUp();
    await succeed([...BUILD, "--out", "out"], run);
    expect(await fail(["report", "out", "--html", "closed/a.html"], run)).toContain("closed cannot be written");
    close("out");
    expect(await fail([...BUILD, "--out", "out"], run)).toContain("out cannot be written");
    const hub = await openHub();
    await succeed(publishing("out"), { ...run, env: { ...hub.env, HF_HOME: cwd } });
    expect(Object.keys(hub.tree(REPO))).toEqual(Object.keys(treeOf(join(cwd, "out"))));
    await succeed(["verify", "out"], run);
  });

  test("inside OUT is named, and the build goes on once it is open", async () => {
    const { cwd, close, run } = setUp();
    close("out/data");
    chmodSync(join(cwd, "out"), 0o777);
    expect(await fail([...BUILD, "--out", "out"], run)).toMatch(/may not use.*permission denied.*out\/data/);
    chmodSync(join(cwd, "out/data"), 0o777);
    await succeed([...BUILD, "--out", "out"], run);
  });
});
