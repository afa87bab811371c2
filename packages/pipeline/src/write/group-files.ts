import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { sumOf } from "@pustaka/core";
import { type FileEntry, type IndexEntry, readResult, type ShardEntry, type WorkFolder } from "@pustaka/dataset";
import { writeAtomically } from "@pustaka/io";
import type { FilePlan, Group, ShardPlan } from "./layout.js";
import { matches, type OutFolder } from "./out-folder.js";
import type { Written, WrittenIndex, WrittenShard } from "./write-tasks.js";

export type Made = Written & Partial<WrittenIndex & WrittenShard>;

/** Where a planned file is written, and where its task leaves its result. */
export function stagingOf(work: WorkFolder, { key }: Pick<FilePlan, "key">): { target: string; resultFile: string } {
  return { target: work.staging(key), resultFile: work.staging(`${key}.json`) };
}

function madeOf(file: FileEntry): Made {
  const { bytes, sha256, rows, parts, indexBytes } = file as Made & Partial<IndexEntry>;
  return { bytes, sha256, rows, indexBytes: indexBytes ?? parts?.map((part) => part.indexBytes) };
}

/** Knows which of the planned files exist, from this build or an earlier one. New ones are staged for the next commit. */
export class GroupFiles {
  private readonly known = new Map<string, FileEntry[]>();
  private readonly ready = new Map<FilePlan, Made>();
  /** Files that an earlier build made under another path. */
  private readonly renamed = new Map<FilePlan, FileEntry>();

  constructor(
    private readonly work: WorkFolder,
    private readonly out: OutFolder,
  ) {
    for (const file of out.knownSources().flatMap(({ shards, indexes }) => [...shards, ...indexes])) {
      this.known.set(file.key, [...(this.known.get(file.key) ?? []), file]);
    }
  }

  /** Looks for each file of the group, and tells whether all are there under their own paths. */
  async findAll({ shards, indexes }: Group): Promise<boolean> {
    const plans = [...shards, ...indexes];
    for (const plan of plans) await this.find(plan);
    return plans.every((plan) => this.ready.has(plan));
  }

  isFound(plan: FilePlan): boolean {
    return this.ready.has(plan) || this.renamed.has(plan);
  }

  accept(plan: FilePlan, made: Made): void {
    this.ready.set(plan, made);
    this.out.stage({ ...made, path: plan.path }, stagingOf(this.work, plan).target);
  }

  /** What the files that only have to be renamed take. Each is copied, since OUT changes all at once. */
  bytesToCopy({ shards, indexes }: Group): number {
    return sumOf([...shards, ...indexes], (plan) => this.renamed.get(plan)?.bytes ?? 0);
  }

  async copyRenamed({ shards, indexes }: Group): Promise<void> {
    for (const plan of [...shards, ...indexes]) {
      const file = this.renamed.get(plan);
      if (!file) continue;
      await writeAtomically(stagingOf(this.work, plan).target, createReadStream(await this.out.obtain(file)));
      await this.out.discard(file);
      this.accept(plan, madeOf(file));
    }
  }

  /** For the manifest, of groups that are written. */
  entriesOf(groups: readonly Group[]): { indexes: IndexEntry[]; shards: ShardEntry[] } {
    return {
      indexes: groups.flatMap((group) => group.indexes.map((plan) => this.indexEntry(plan))),
      shards: groups.flatMap((group) => group.shards.map((plan) => this.shardEntry(plan))),
    };
  }

  private shardEntry(plan: ShardPlan): ShardEntry {
    const { path, key, rowsKey, range, suffixesKey, indexKey } = plan;
    const { bytes, sha256, rows } = this.ready.get(plan)!;
    const ofGroup = indexKey ? { indexKey } : { parts: plan.parts.map((part) => part.key) };
    const content = { language: plan.language?.code, ...(range ? { months: range.months } : ofGroup) };
    return { path, bytes, sha256, rows: plan.rows ?? rows!, key, rowsKey, suffixesKey, ...content };
  }

  private indexEntry(plan: FilePlan): IndexEntry {
    const { bytes, sha256, indexBytes } = this.ready.get(plan)!;
    const parts = plan.parts.map(({ key, entry }, at) => ({ key, indexBytes: indexBytes![at]!, rows: entry.indexed }));
    return { path: plan.path, bytes, sha256, key: plan.key, parts };
  }

  private async find(plan: FilePlan): Promise<void> {
    const { target, resultFile } = stagingOf(this.work, plan);
    const made = await readResult<Made>(resultFile);
    if (made && (await matches(target, made))) return this.accept(plan, made);
    // A killed commit may have moved the file into OUT before any manifest listed it.
    const candidates = [...(this.known.get(plan.key) ?? []), ...(made ? [{ ...made, path: plan.path }] : [])];
    candidates.sort((left, right) => Number(right.path === plan.path) - Number(left.path === plan.path));
    for (const file of candidates) {
      if (!(await this.out.canProvide(file))) continue;
      if (file.path === plan.path) this.ready.set(plan, madeOf(file));
      else this.renamed.set(plan, file);
      return;
    }
    await rm(resultFile, { force: true });
  }
}
