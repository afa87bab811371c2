import { hash } from "node:crypto";

/** Choices that depend on the seed alone. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return Number.parseInt(hash("md5", `${this.seed} ${this.draws++}`).slice(0, 12), 16) % limit;
  }

  chance(share: number): boolean {
    return this.below(1e6) < share * 1e6;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}
