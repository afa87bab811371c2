import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { PustakaError } from "@pustaka/core";
import { startHubServer } from "@pustaka-tools/hub-server";
import { type SnapshotServer, startSnapshotServer } from "@pustaka-tools/rehearse";
import { checkoutPath, defineBenchmark, printTable } from "./support/index.js";

const CRAWL = "CC-MAIN-2026-04";
/** The plan reads the start of the first file, so only the request for the third shows that downloads have begun. */
const FIRST_UNSAMPLED = 2;

async function timePlan(words: string[], snapshot: SnapshotServer, env: NodeJS.ProcessEnv): Promise<number[]> {
  const startedAt = performance.now();
  const before = snapshot.requests.length;
  const child = spawn(process.execPath, [checkoutPath("packages/cli/bin/pustaka.js"), ...words], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let figures: number[] | undefined;
  snapshot.onRequest = (file) => {
    if (file !== FIRST_UNSAMPLED) return undefined;
    figures ??= [(performance.now() - startedAt) / 1000, snapshot.requests.length - before];
    child.kill("SIGKILL");
    return 503;
  };
  const [stderr] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (!figures) throw new PustakaError(`${words[0]} ended before its first download:\n${stderr}`);
  return figures;
}

export default defineBenchmark({
  description: "Plans a Common Crawl snapshot on a loopback server, up to the first downloads",
  flags: { files: { description: "WET files in the snapshot", default: 95_000 } },
  async run({ files }, { scratch }) {
    // A file of this size is a unit of work to itself, as a real one is, and the disk check still passes.
    const snapshot = await startSnapshotServer({ crawl: CRAWL, files, paddingOf: () => 200_000 });
    const hub = await startHubServer();
    try {
      const recipe = join(scratch, "recipe.yaml");
      const source = { name: "web", use: "commoncrawl", options: { crawl: CRAWL, baseUrl: snapshot.url } };
      await writeFile(recipe, JSON.stringify({ name: "web", language: "id", sources: [source] }));
      const rows: (string | number)[][] = [];
      for (const [command, ...flags] of [["build"], ["publish", "--repo", "me/web"]]) {
        for (const run of ["first", "second"]) {
          const words = [command!, recipe, "--out", join(scratch, command!), ...flags];
          const [seconds, requests] = await timePlan(words, snapshot, hub.env);
          rows.push([command!, run, files, seconds!.toFixed(1), requests!]);
        }
      }
      printTable(["Command", "Run", "Files", "Seconds", "Requests, with the first three downloads"], rows);
    } finally {
      await Promise.all([snapshot.close(), hub.close()]);
    }
  },
});
