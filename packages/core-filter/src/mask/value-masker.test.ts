import fc from "fast-check";
import { expect, test } from "vitest";
import { createValueMasker } from "./index.js";

const mask = createValueMasker("id");
const raw = String.raw;

test.each([
  [raw`[{"content": "Surel:\nbudi@contoh.id"}]`, raw`[{"content": "Surel:\n[EMAIL]"}]`],
  [raw`{"a":"caf\u00e9 \ud83d\ude00 \/ budi\u0040contoh.id"}`, raw`{"a":"caf\u00e9 \ud83d\ude00 \/ [EMAIL]"}`],
  ['{"user_id":6281200001111,"hp":[81234567890]}', '{"user_id":"[TELEPON]","hp":["[TELEPON]"]}'],
  ['{"phone": "812-3456-7890"}', '{"phone": "[TELEPON]"}'],
  ['{"a@contoh.id":1,"[EMAIL]":2,"b@contoh.id":3}', '{"[EMAIL] 2":1,"[EMAIL]":2,"[EMAIL] 3":3}'],
  [
    raw`{"args":"{\"to\":\"\\nb@contoh.id\",\"n\":6281200001111}"}`,
    raw`{"args":"{\"to\":\"\\n[EMAIL]\",\"n\":\"[TELEPON]\"}"}`,
  ],
  [raw`["[6281200001111]"]`, raw`["[\"[TELEPON]\"]"]`],
  [
    raw`{"link":"https:\/\/contoh.id\/?a=1\u0026token=abc"}`,
    raw`{"link":"https:\/\/contoh.id\/?a=1\u0026token=[SECRET]"}`,
  ],
  [raw`[{'a': 'Surel:\nbudi@contoh.id', 'b': None, 'c': nan}]`, raw`[{'a': 'Surel:\n[EMAIL]', 'b': None, 'c': nan}]`],
  ['{"a":NaN}\n{"a":6281200001111}', '{"a":NaN}\n{"a":"[TELEPON]"}'],
  ["[0812 3456 7890]", "[[TELEPON]]"],
  ['"Telepon" 6281200001111', '"Telepon" [TELEPON]'],
])("masks %s", (value, masked) => {
  expect(mask(value).text).toBe(masked);
});

test("leaves other numbers, and numbers that only look like one across a comma", () => {
  const value =
    '{ "id": 1628123456789012345, "at": [62.81234567890, -6281234567890, 1e400, 4111111111111111, 62, 812] }';
  expect(mask(value)).toEqual({ text: value, count: 0 });
});

test("JSON keeps its shape, and every value but the private ones", () => {
  const detail = fc.constantFrom("\nbudi@contoh.id", '"\t0812-3456-7890\\');
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      detail,
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie("tree")),
      fc.dictionary(fc.oneof(detail, fc.string()), tie("tree")),
    ),
  }));
  fc.assert(
    fc.property(fc.array(tree), fc.constantFrom(0, 2), (value, indent) => {
      const json = JSON.stringify(value, undefined, indent);
      expect(mask(json).text).toBe(
        json.replaceAll("budi@contoh.id", "[EMAIL]").replaceAll("0812-3456-7890", "[TELEPON]"),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
