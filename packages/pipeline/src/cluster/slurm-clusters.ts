/** A job array's id. Each cluster numbers its own jobs, so on any but the local one the id is `CLUSTER:NUMBER`. */
export function arrayIdOf(number: string, cluster: string | undefined): string {
  return cluster ? `${cluster}:${number}` : number;
}

export function splitArrayId(arrayId: string): { number: string; cluster: string | undefined } {
  const colon = arrayId.lastIndexOf(":");
  return { number: arrayId.slice(colon + 1), cluster: colon < 0 ? undefined : arrayId.slice(0, colon) };
}

export function clusterFlag(cluster: string | undefined): string[] {
  return cluster === undefined ? [] : [`--clusters=${cluster}`];
}

/** The clusters that sbatch may choose from. Undefined stands for the local one. */
export function requestedClusters(sbatchArguments: readonly string[], env: NodeJS.ProcessEnv): (string | undefined)[] {
  let list = env.SLURM_CLUSTERS || env.SBATCH_CLUSTERS;
  for (const [place, word] of sbatchArguments.entries()) {
    const flag = /^(?:-M|--clusters?(?:=|$))(.*)/.exec(word);
    if (flag) list = flag[1] || sbatchArguments[place + 1];
  }
  return list ? list.split(",").map((name) => name.trim()) : [undefined];
}
