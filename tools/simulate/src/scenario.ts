import type { Random } from "./random.js";
import type { Trial } from "./trial.js";

/** Does one thing that a user does. It must work whatever came before, so that a failing sequence can be shortened. */
export type Action = (random: Random) => void | Promise<void>;

export interface Play<Name extends string> {
  readonly actions: Readonly<Record<Name, Action>>;
  /** Brings the dataset up to date with no trouble, and throws a Finding unless it is right. */
  finish(): Promise<void>;
}

export interface Scenario<Name extends string = string> {
  /** A sequence of actions. */
  choose(random: Random): Name[];
  start(trial: Trial, random: Random): Promise<Play<Name>>;
}
