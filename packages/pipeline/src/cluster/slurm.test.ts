import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { slurmScheduler } from "./slurm.js";

// Slurm's four commands for several clusters, as their manuals describe them. A cluster's queue is a file. Each cluster
// numbers its jobs from 1, and of a list sbatch takes the one with the shortest queue.
const COMMAND = `#!/bin/sh
cd "$(dirname "$0")"; program=$(basename "$0"); asked=$SLURM_CLUSTERS; named=
[ $program = sbatch ] && asked=\${asked:-$SBATCH_CLUSTERS}
while [ $# -gt 0 ]; do
  case $1 in
    -M|--clusters) asked=$2; shift;; -M*) asked=\${1#-M};; --clusters=*) asked=\${1#*=};;
    --dependency=*) awaited=\${1#*:};; [0-9]*_*) named=$1;;
  esac; shift
done
[ $program != sbatch ] && [ "$asked" != "\${asked#*,}" ] && exit 1
queue=$(wc -l $(echo "\${asked:-local}" | tr , ' ') | sort -n | awk 'NR == 1 { print $2 }')
case $program in
  scontrol) [ $queue = east ] && echo "MaxArraySize = 50" || echo "MaxArraySize = 1001";;
  sbatch) [ -z "$awaited" ] || grep -q "^$awaited|" $queue || exit 1
    id=$(($(wc -l <$queue) + 1)); echo "$id|0|None" >>$queue; echo "$id\${asked:+;$queue}";;
  squeue) [ -z "$asked" ] || echo "CLUSTER: $queue"; [ -n "$SQUEUE_PARTITION" ] || cat $queue;;
  scancel) if [ -n "$named" ]; then grep -v "^\${named%_*}|" $queue >left; mv left $queue; else : >$queue; fi;;
esac
`;

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "slurm-"));
  for (const name of ["sbatch", "squeue", "scancel", "scontrol"])
    writeFileSync(join(folder, name), COMMAND, { mode: 0o755 });
  for (const cluster of ["local", "east", "west"]) writeFileSync(join(folder, cluster), "");
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const client = (...sbatchArguments) => slurmScheduler({ command: ["true"], work: folder, sbatchArguments });
const submit = (scheduler, ...after) => scheduler.submit({ folder, jobs: 1, atOnce: 1, after });
const queued = (cluster) => readFileSync(join(folder, cluster), "utf8").split("\n").length - 1;

test.each([
  [["--clusters=east"], {}],
  [["--clusters", "east"], {}],
  [["-M", "east"], {}],
  [["-Meast"], { SLURM_CLUSTERS: "west" }],
  [["--clusters=east,west"], {}],
  [[], { SBATCH_CLUSTERS: "east" }],
  [[], { SLURM_CLUSTERS: "east,west", SQUEUE_PARTITION: "other" }],
])("jobs on another cluster are chained, followed and cancelled there: %j %j", async (words, env) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const scheduler = client(...words);
  expect(await scheduler.arrayLimit()).toBe(50);
  const first = await submit(scheduler);
  const second = await submit(scheduler, first);
  expect(queued("east")).toBe(2);

  await scheduler.cancel([{ arrayId: second, index: 0 }]);
  const isAlive = await scheduler.findAlive([first, second]);
  expect([isAlive(first, 0), isAlive(second, 0)]).toEqual([true, false]);
  await scheduler.cancel();
  expect(queued("east")).toBe(0);
});

test("a later client finds and cancels the jobs, whichever cluster it was told to use", async () => {
  const arrays = [await submit(client("-Meast")), await submit(client())];
  const later = client("-Mwest");
  const isAlive = await later.findAlive(arrays);
  expect(arrays.map((arrayId) => isAlive(arrayId, 0))).toEqual([true, true]);
  await later.cancel();
  expect([queued("east"), queued("local")]).toEqual([0, 0]);
});

test("two clusters' jobs of one number are told apart", async () => {
  const scheduler = client("--clusters=east,west");
  const arrays = [await submit(scheduler), await submit(scheduler)];
  await scheduler.cancel([{ arrayId: arrays[0], index: 0 }]);
  const isAlive = await scheduler.findAlive(arrays);
  expect(arrays.map((arrayId) => isAlive(arrayId, 0))).toEqual([false, true]);
});
