import type { SourceEntry } from "@pustaka/dataset";
import { loadRowHasher } from "@pustaka/dedup";
import type { Input } from "@pustaka/io";
import { withoutTokens } from "../public-recipe/redactor.js";
import { RowNames } from "../scan/row-names.js";
import { hashInputs, type PlannedSource, type SourceInPlace } from "./planned-source.js";
import type { Planning } from "./planning.js";
import type { SourceSetup } from "./source-setup.js";

type DescribedInputs = Pick<SourceEntry, "inputs" | "inputHash">;

/** The manifest is published, so a file's name is masked in it as in a row's id. */
export async function describeInputs(
  { adapter, context, method }: SourceSetup,
  inputs: readonly Input[],
): Promise<DescribedInputs> {
  const names = new RowNames(adapter, { context, mask: method.masking ?? false }, await loadRowHasher());
  const entries = inputs.map(({ name, size, sizeEstimated, checksum, origin, revision }) => {
    const masked = names.nameOf(name);
    return {
      name: masked,
      size,
      sizeEstimated,
      checksum,
      origin: origin && withoutTokens(masked === name ? origin : names.nameOf(origin)),
      revision,
    };
  });
  const isMasked = entries.some(({ name }, place) => name !== inputs[place]!.name);
  return isMasked ? { inputs: entries, inputHash: hashInputs(inputs) } : { inputs: entries };
}

export function describeSource(
  { choice }: Planning,
  setup: SourceSetup,
  inputs: DescribedInputs,
): PlannedSource["description"] {
  return {
    name: setup.entry.name,
    adapter: setup.adapter.name,
    facts: setup.facts,
    lexicon: setup.adapter.lexicon === true,
    columns: setup.columns,
    method: setup.method,
    reasons: setup.reasons,
    limit: choice.limit,
    sampled: choice.sample === undefined ? undefined : true,
    ...inputs,
  };
}

export function leaveInPlace(entry: SourceEntry): SourceInPlace {
  const { ledger: _ledger, years: _years, segments, indexes: _indexes, shards, ...description } = entry;
  return {
    kind: "inPlace",
    name: entry.name,
    description,
    segments: segments.map(({ key, parts }) => ({
      key,
      inputs: [],
      parts: parts.map((entry) => ({ entry })),
      complete: true,
    })),
    sorted: shards.some((shard) => shard.months),
    built: entry,
  };
}
