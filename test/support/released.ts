import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch, treeOf, writeFiles } from "./files.js";
import { openHub } from "./hub.js";

export type ReleasedName = "parquet" | "unpublished" | "waves" | "courts" | "recleaned";

export function releasedPath(name: ReleasedName, path = ""): string {
  return fileURLToPath(new URL(`../released/fixtures/${name}/${path}`, import.meta.url));
}

/** A copy of one folder of test/released, and a Hub that holds what the release published from it. */
export async function openReleased(name: ReleasedName, { emptyMachine = false } = {}) {
  const cwd = scratch();
  cpSync(releasedPath(name), cwd, { recursive: true });
  if (existsSync(join(cwd, "work"))) renameSync(join(cwd, "work"), join(cwd, "out.work"));
  if (emptyMachine)
    for (const folder of ["out", "out.work"]) rmSync(join(cwd, folder), { recursive: true, force: true });

  const hub = await openHub();
  const repo = `me/${name}`;
  if (name !== "unpublished") {
    const tree = releasedPath(name, name === "waves" ? "published" : "out");
    const files = Object.keys(treeOf(tree)).map((path) => [path, readFileSync(join(tree, path))]);
    await hub.seed(repo, Object.fromEntries(files));
  }
  return {
    cwd,
    hub,
    repo,
    run: { cwd, env: hub.env },
    publish: ["publish", "recipe.yaml", "--out", "out", "--repo", repo],
    edit(path: string, change: (text: string) => string): void {
      writeFiles(cwd, { [path]: change(readFileSync(join(cwd, path), "utf8")) });
    },
    /** A folder with the repository's files as they are at this moment. */
    async download(): Promise<string> {
      const paths = Object.keys(hub.tree(repo));
      return scratch(
        Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await hub.read(repo, path)]))),
      );
    },
  };
}
