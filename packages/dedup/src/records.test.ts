import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_RECORD, RecordLookup, sortRecords } from "./records.js";

const word = fc.constantFrom(0, 1, 2, 2 ** 31, 2 ** 32 - 1);
const records = fc.array(fc.tuple(word, word, word), { maxLength: 200, size: "max" });

test("sorting gives each record once, in order", () => {
  fc.assert(
    fc.property(records, (given) => {
      const distinct = [...new Map(given.map((record) => [record.join(), record])).values()];
      distinct.sort((left, right) => left[0] - right[0] || left[1] - right[1] || left[2] - right[2]);
      expect([...sortRecords(Uint32Array.from(given.flat()), 3)]).toEqual(distinct.flat());
    }),
    { seed: 1 },
  );
});

test("a lookup finds every record with a key, in order", () => {
  fc.assert(
    fc.property(records, fc.tuple(word, word), (given, key) => {
      const lookup = new RecordLookup(Uint32Array.from(given.flat()), 3, 2, 1);
      const found = [];
      for (let at = lookup.find(Uint32Array.from(key)); at !== NO_RECORD; at = lookup.after(at)) found.push(at / 3);
      expect(found).toEqual([...given.keys()].filter((number) => given[number].slice(1).join() === key.join()));
    }),
    { seed: 1 },
  );
});
