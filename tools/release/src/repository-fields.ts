import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * npm takes a package from a workflow only if its `repository` names the repository that the workflow runs in, so the
 * name comes from the workflow itself. Gives the paths of the files that changed: none outside a workflow.
 */
export function writeRepositoryFields(
  root: string,
  { GITHUB_SERVER_URL, GITHUB_REPOSITORY }: NodeJS.ProcessEnv,
): string[] {
  if (!GITHUB_SERVER_URL || !GITHUB_REPOSITORY) return [];
  const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
  const changed: string[] = [];
  for (const directory of readdirSync(join(root, "packages")).map((name) => `packages/${name}`)) {
    const path = join(root, directory, "package.json");
    if (!existsSync(path)) continue;
    const manifest = JSON.parse(readFileSync(path, "utf8")) as { repository?: { url: string; directory: string } };
    if (manifest.repository?.url === url && manifest.repository.directory === directory) continue;
    writeFileSync(
      path,
      `${JSON.stringify({ ...manifest, repository: { type: "git", url, directory } }, undefined, 2)}\n`,
    );
    changed.push(path);
  }
  return changed;
}
