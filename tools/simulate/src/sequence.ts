import { corpusScenario } from "./corpus-scenario.js";
import { courtScenario } from "./court-scenario.js";
import { Random } from "./random.js";
import type { Scenario } from "./scenario.js";
import { Finding, Trial } from "./trial.js";

/** Seeds take them in turn. */
const SCENARIOS: readonly Scenario[] = [
  courtScenario,
  corpusScenario(true),
  corpusScenario(false),
  corpusScenario(true),
  corpusScenario(true),
  corpusScenario(true),
];

export interface Played {
  readonly trial: Trial;
  /** The numbers of the sequence's actions that were begun. */
  readonly actions: readonly number[];
  readonly finding?: Finding;
}

/**
 * Plays a seed's sequence, or those of its actions whose numbers are given. Each action has random choices of its own,
 * so leaving one out changes no other.
 */
export async function play(seed: number, only?: readonly number[], keepFiles = false): Promise<Played> {
  const scenario = SCENARIOS[seed % SCENARIOS.length]!;
  const names = scenario.choose(new Random(`${seed} actions`));
  const trial = new Trial(keepFiles);
  const actions: number[] = [];
  try {
    const started = await scenario.start(trial, new Random(`${seed} start`));
    for (const [number, name] of names.entries()) {
      if (only && !only.includes(number)) continue;
      actions.push(number);
      await started.actions[name]!(new Random(`${seed} action ${number}`));
    }
    await started.finish();
    return { trial, actions };
  } catch (error) {
    if (error instanceof Finding) return { trial, actions, finding: error };
    throw error;
  } finally {
    await trial.end();
  }
}

/** Leaves out each action in turn, for as long as the same kind of fault remains. */
export async function shorten(seed: number, failed: Played): Promise<Played> {
  let shortest = failed;
  for (let length = Number.POSITIVE_INFINITY; shortest.actions.length < length; ) {
    length = shortest.actions.length;
    for (const number of shortest.actions.toReversed()) {
      if (!shortest.actions.includes(number)) continue;
      const played = await play(
        seed,
        shortest.actions.filter((other) => other !== number),
      );
      if (played.finding?.kind === failed.finding!.kind) shortest = played;
    }
  }
  return shortest;
}
