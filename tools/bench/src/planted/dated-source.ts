import { defineSource, type Text } from "@pustaka/core";

/** Generated text that is all of one month, with its days in no order. */
export default defineSource({
  name: "dated",
  facts: { title: "Generated text", license: "cc0-1.0", commercialUse: "yes" },
  columns: [{ name: "date", type: "string" }],
  sortBy: "date",
  toDocument: (record) => ({
    text: record.get("text") as Text,
    columns: { date: `2020-03-${10 + ((record.position * 7) % 19)}` },
  }),
});
