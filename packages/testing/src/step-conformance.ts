import assert from "node:assert/strict";
import type { Step } from "@pustaka/core";
import { checkStep, normalize, prepareStep, withStepColumns } from "@pustaka/core-filter";
import type { RegisterTest } from "./conformance.js";
import { ODD_TEXTS } from "./odd-texts.js";
import { type GivenRow, runStep, type StepResult, type StepSetting, withIds, withStep } from "./run-step.js";

export interface ExpectedRow extends GivenRow {
  /** Absent: the row stays, with its text unchanged. Only the columns and the numbers that it names are compared. */
  readonly expected?: Partial<StepResult> | undefined;
}

export interface StepSample extends StepSetting {
  /** A step that learns does so from these rows. */
  readonly rows: readonly ExpectedRow[];
}

function checkResult({ id, text, expected = {} }: ExpectedRow, result: StepResult): void {
  const wanted = { dropped: undefined, ...(!expected.dropped && { text: normalize(text) }), ...expected };
  const columns = Object.keys(expected.columns ?? {}).map((name) => [name, result.columns[name] ?? null]);
  const found = Object.entries({ ...result, columns: Object.fromEntries(columns) }).filter(([key]) => key in wanted);
  assert.deepEqual({ id, ...Object.fromEntries(found) }, { id, ...wanted });
}

/** Registers the tests that every step must pass. They run it as a build does, so they meet the same checks. */
export function testStep(test: RegisterTest, step: Step, given: StepSample | (() => Promise<StepSample>)): void {
  let loading: Promise<StepSample> | undefined;
  function check(title: string, body: (sample: StepSample) => Promise<void>): void {
    test(`${step.name} ${title}`, async () => {
      loading ??= Promise.resolve(typeof given === "function" ? given() : given);
      const sample = await loading;
      await body({ ...sample, rows: withIds(sample.rows) });
    });
  }

  check("declares what a build needs to know", async ({ options, language = "id", columns = [] }) => {
    const prepared = prepareStep(checkStep(step, step.name), options, [language]);
    withStepColumns(columns, [prepared]);
    assert.match(prepared.description ?? "none", /^[^\n]*\S$/, "describe gives one line of text.");
  });

  check("refuses an unknown option", async ({ options }) => {
    if (step.options) assert.throws(() => step.options!.parse({ ...(options as object), noSuchOption: true }));
  });

  check("gives the expected results", async (sample) => {
    assert.ok(sample.rows.length > 0, "The sample must hold a row.");
    const results = await runStep(step, sample.rows, sample);
    for (const [index, row] of sample.rows.entries()) checkResult(row, results[index]!);
  });

  check("learns and gives the same on a second run", async (sample) => {
    const { rows } = sample;
    const runOnce = (): Promise<unknown> =>
      withStep(step, rows, sample, async (run, learned) => ({ learned, results: await run(rows) }));
    assert.deepEqual(await runOnce(), await runOnce(), "A second run gave something else.");
  });

  check("gives the same for any batch size and order", async (sample) => {
    const { rows } = sample;
    await withStep(step, rows, sample, async (run) => {
      const whole = await run(rows);
      const fault = "A row's result depends on other rows:";
      assert.deepEqual(await run(rows, 1), whole, `${fault} batches of one gave other results.`);
      assert.deepEqual((await run(rows.toReversed(), 2)).reverse(), whole, `${fault} their order matters.`);
      assert.deepEqual(await run([...rows, ...rows]), [...whole, ...whole], `${fault} seeing it twice matters.`);
    });
  });

  check("takes odd texts, and rows with no URL or columns", async (sample) => {
    const rows = Object.entries(ODD_TEXTS).map(([kind, text]) => ({ id: `with ${kind}`, text }));
    const results = await withStep(step, sample.rows, sample, (run) => run(rows));
    for (const [index, { text }] of results.entries()) {
      assert.ok(!text.includes("\ufffd"), `An edit cut a character in two, in the row ${rows[index]!.id}.`);
    }
  });

  if (!step.learn) return;
  check("learns from an empty sample", async (sample) => {
    await withStep(step, [], sample, (run) => run(sample.rows));
  });
}
