import { sumOf } from "@pustaka/core";
import { ownColumnsOf, type ShardEntry, type ShardFormat, type WorkFolder } from "@pustaka/dataset";
import type { PlannedSource } from "../plan/planned-source.js";
import type { Task } from "../tasks/task.js";
import type { EarlierShard } from "./earlier-shard.js";
import { stagingOf } from "./group-files.js";
import type { NumberedPart, RowSource } from "./kept-rows.js";
import {
  type FilePlan,
  type Group,
  keptMonthsOf,
  keptOf,
  type MonthRange,
  type SettledPart,
  type ShardPlan,
} from "./layout.js";
import type { IndexInput, ShardInput, SortedInput } from "./write-tasks.js";

export interface ShardJob {
  readonly source: PlannedSource;
  readonly plan: ShardPlan;
  /** Set if its rows come from there, and not from the scanned rows. */
  readonly earlier: EarlierShard | undefined;
}

/** A task is copied to its worker, so it leaves out the rest of what is known of a part. */
function numbered({ source, key, number }: SettledPart): NumberedPart {
  return { source, key, number };
}

export function partsWithRows({ parts, language }: ShardPlan): SettledPart[] {
  return parts.filter((part) => keptOf(part, language).kept > 0);
}

/** About how much of a part's text a shard takes, before dedup. */
function textBytesOf(part: SettledPart, { language }: ShardPlan): number {
  return Math.ceil((part.entry.textBytes * keptOf(part, language).kept) / part.outcome.kept);
}

/** Collects the tasks that write planned files. */
export class GroupTasks {
  /** Each gives one result for each of its plans. */
  readonly fileTasks: { readonly plans: readonly FilePlan[]; readonly task: Task }[] = [];
  /** They compress one part each, for a task of the next level to join. */
  readonly memberTasks: Task[] = [];

  constructor(
    private readonly format: ShardFormat,
    private readonly work: WorkFolder,
    private readonly dedupDirectory: string,
  ) {}

  async addShards(
    groups: readonly Group[],
    jobs: readonly ShardJob[],
    byPart: boolean,
    obtain: (shard: ShardEntry) => Promise<string>,
  ): Promise<void> {
    const toSort = new Set(jobs.flatMap(({ plan, earlier }) => (earlier ? [] : (plan.range ?? []))));
    for (const { source, plan, earlier } of jobs.filter(({ plan }) => !plan.range || !toSort.has(plan.range))) {
      if (earlier) this.addShard(source, plan, { shard: await obtain(earlier.shard), removals: earlier.removals });
      else if (byPart) this.addMembers(source, plan);
      else this.addShard(source, plan, { parts: partsWithRows(plan).map(numbered) });
    }
    for (const { source, shards } of groups) {
      for (const range of toSort) {
        const plans = shards.filter((plan) => plan.range === range);
        if (plans.length > 0) this.addSorted(source, range, plans);
      }
    }
  }

  addIndex(source: PlannedSource, plan: FilePlan): void {
    const input: Omit<IndexInput, "target"> = { ...this.rowSource(source), parts: plan.parts.map(numbered) };
    this.fileTasks.push({ plans: [plan], task: this.task("writeIndexBundle", plan, input, 0) });
  }

  private addShard(source: PlannedSource, plan: ShardPlan, from: ShardInput["from"]): void {
    const weight = sumOf(partsWithRows(plan), (part) => textBytesOf(part, plan));
    const task = this.task("writeShard", plan, { ...this.rowSource(source, plan), from }, weight);
    this.fileTasks.push({ plans: [plan], task });
  }

  private addMembers(source: PlannedSource, plan: ShardPlan): void {
    const tasks = partsWithRows(plan).map((part) => {
      const input = { ...this.rowSource(source, plan), from: { parts: [numbered(part)] } };
      return this.task("compressPart", { ...plan, key: `${plan.key}-${part.key}` }, input, textBytesOf(part, plan));
    });
    this.memberTasks.push(...tasks);
    const members = tasks.flatMap(({ products }) => products!);
    this.fileTasks.push({ plans: [plan], task: { ...this.task("joinMembers", plan, { members }, 0), level: 1 } });
  }

  /** One task writes all the shards of a range, since only sorting shows where one ends. */
  private addSorted(source: PlannedSource, range: MonthRange, plans: readonly ShardPlan[]): void {
    const byMonth = new Map<number, NumberedPart[]>();
    for (const part of plans[0]!.parts) {
      for (const month of keptMonthsOf(part, plans[0]!.language, range.months)) {
        if (!byMonth.get(month)?.push(numbered(part))) byMonth.set(month, [numbered(part)]);
      }
    }
    const input: SortedInput = {
      ...this.rowSource(source, plans[0]),
      range,
      months: [...byMonth].sort(([left], [right]) => left - right).map(([month, parts]) => ({ month, parts })),
      shards: plans.map((plan) => stagingOf(this.work, plan)),
    };
    const task = { kind: "writeSortedShards", label: `writing ${plans[0]!.path}`, input, weight: range.textBytes };
    this.fileTasks.push({ plans, task });
  }

  private rowSource({ description }: PlannedSource, shard?: ShardPlan): RowSource {
    const { format, work, dedupDirectory } = this;
    return {
      format,
      columns: ownColumnsOf(description),
      shardColumns: description.columns,
      language: shard?.language?.position,
      work: work.root,
      dedupDirectory,
    };
  }

  private task(kind: string, plan: FilePlan, input: object, weight: number): Task {
    const { target, resultFile } = stagingOf(this.work, plan);
    return { kind, label: `writing ${plan.path}`, input: { ...input, target }, resultFile, products: [target], weight };
  }
}
