import { type IndexEntry, partsOfShard, type ShardEntry, splitIndexBundle } from "@pustaka/dataset";
import { readFates, readIndex } from "@pustaka/dedup";
import type { Removal } from "./kept-rows.js";
import type { ShardPlan } from "./layout.js";
import type { OutFolder } from "./out-folder.js";

export interface EarlierShard {
  readonly shard: ShardEntry;
  /** Undefined if it keeps all its rows, and only its columns change. */
  readonly removals: readonly Removal[] | undefined;
}

/** Undefined if a row stays now that did not before, since the old shard cannot give it. */
function removalBetween(before: Uint8Array, now: Uint8Array, isOfShard: (row: number) => boolean): Removal | undefined {
  const removed: number[] = [];
  let rows = 0;
  for (let row = 0; row < before.length; row++) {
    if (!isOfShard(row)) continue;
    if (before[row] === 0) {
      if (now[row] !== 0) removed.push(rows);
      rows++;
    } else if (now[row] === 0) return undefined;
  }
  return { rows, removed };
}

/** Finds shards of the same parts that only have to lose rows or change their columns. That needs no input or scanned rows. */
export class EarlierShards {
  /** The shards of a group's languages ask for the same index file one after another, and it may have to be fetched. */
  private last: { readonly bundle: IndexEntry; readonly bytes: Buffer | undefined } | undefined;

  constructor(
    private readonly out: OutFolder,
    private readonly dedupDirectory: string,
  ) {}

  async find(plan: ShardPlan): Promise<EarlierShard | undefined> {
    const { out } = this;
    const wanted = plan.parts.map((part) => part.key).join();
    for (const source of out.knownSources()) {
      const alike = source.shards.filter(
        ({ language, suffixesKey }) => language === plan.language?.code && suffixesKey === plan.suffixesKey,
      );
      const same = alike.find(({ key, rowsKey = key }) => rowsKey === (plan.rowsKey ?? plan.key));
      if (same && (await out.canProvide(same))) return { shard: same, removals: undefined };
      const shard = alike.find((one) => partsOfShard(source, one)?.join() === wanted);
      const bundle = source.indexes.find(({ parts }) => parts.map((part) => part.key).join() === wanted);
      const removals = shard && bundle && (await out.canProvide(shard)) && (await this.removalsSince(bundle, plan));
      if (removals) return { shard, removals };
    }
    return undefined;
  }

  private async removalsSince(bundle: IndexEntry, { parts, language }: ShardPlan): Promise<Removal[] | undefined> {
    if (this.last?.bundle !== bundle) this.last = { bundle, bytes: await this.out.read(bundle) };
    if (!this.last.bytes) return undefined;
    const removals: Removal[] = [];
    for (const { index, fates } of splitIndexBundle(bundle, this.last.bytes)) {
      const { languages } = readIndex(index);
      const now = await readFates(this.dedupDirectory, parts[removals.length]!.number);
      const removal = removalBetween(fates, now, (row) => !language || languages[row] === language.position + 1);
      if (!removal) return undefined;
      removals.push(removal);
    }
    return removals;
  }
}
