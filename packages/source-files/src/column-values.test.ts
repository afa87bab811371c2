import { objectRecord } from "@pustaka/io";
import { expect, test } from "vitest";
import { columnValueOf } from "./column-values.js";

test("a struct, as Parquet gives it, becomes JSON whose large integers are still numbers", () => {
  const meta = { ids: [1628123456789012345n, null], at: new Date(0), 'a"': { ok: true } };
  expect(columnValueOf(objectRecord({ meta }), "meta", "string")).toBe(
    '{"ids":[1628123456789012345,null],"at":"1970-01-01T00:00:00.000Z","a\\"":{"ok":true}}',
  );
});
