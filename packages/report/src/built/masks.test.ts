import { expect, test } from "vitest";
import { masksOf } from "./masks.js";

test("what is shown of an unmasked source is masked by all its languages", () => {
  const masks = masksOf({ method: { mask: false, language: "el", languages: ["el", "id"] }, columns: [] });
  expect(masks.text("Datanglah, 0812-3456-7890.")).toBe("Datanglah, [PHONE].");
});
