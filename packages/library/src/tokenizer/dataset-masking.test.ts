import { createMasker } from "@pustaka/core-filter";
import { expect, test } from "vitest";
import { maskingOfDataset } from "./dataset-masking.js";

test("a tokenizer's other text is masked with the regions that any source added", () => {
  const masked = (...sources) =>
    createMasker(maskingOfDataset({ language: "id", sources }))("Di 020 7946 0958 saja").text;
  expect(masked({ method: {} })).toBe("Di 020 7946 0958 saja");
  expect(masked({ method: {} }, { method: { masking: { languages: ["id"], regions: ["GB"] } } })).toBe(
    "Di [TELEPON] saja",
  );
});
