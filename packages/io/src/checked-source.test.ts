import { defineSource } from "@pustaka/core";
import { expect, test } from "vitest";
import { collect, folderWith, jsonLines } from "./files.fixture.js";
import { checkedSource, documentsOf, formatFromRecords, recordFormat, textDocument } from "./index.js";

const facts = { title: "S", license: "mit", commercialUse: "yes" };
const sourceWith = (more) => defineSource({ name: "s", facts, toDocument: (row) => textDocument(row), ...more });
const failing = async () => {
  throw new Error("never awaited");
};

function read(members) {
  const folder = folderWith({ "a.jsonl": jsonLines(["satu", "dua", "tiga"]) });
  return collect(documentsOf(sourceWith({ locate: () => [folder], ...members }))());
}

test.each([
  ["toDocument gave a promise", { toDocument: failing }],
  ["toDocument gave a promise", { toDocument: (row) => (row.position === 2 ? failing() : { text: "a" }) }],
  ["toDocument gave a promise", { toDocument: () => ({ text: "a", columns: failing() }) }],
  ["toDocument gave a promise", { toDocument: () => ({ text: "a", columns: { n: failing() } }) }],
  ["columns that are not an object", { toDocument: () => ({ text: "a", columns: new Map() }) }],
  ["facts gave a promise", { facts: async () => facts }],
  ["format gave a promise", { format: async () => recordFormat() }],
  ["format.chunks gave a promise", { format: { ...recordFormat(), chunks: async () => [] } }],
  ["though it must give an iterable", { format: { ...recordFormat(), async *records() {} } }],
  ["options.parse gave a promise", { options: { parse: async (given) => given } }],
  ["locate gave a value of type String", { locate: () => "a.jsonl" }],
  ["schema gave a promise", { schema: Promise.resolve([]) }],
  ["derive must be a function", { derive: {} }],
])("reading stops when %s (%#)", async (fault, members) => {
  await expect(read(members)).rejects.toThrow(fault);
});

test.each([
  ["derive", failing, "a promise"],
  ["derive", () => ({ n: failing() }), "a promise"],
  ["derive", () => {}, "nothing"],
  ["derive", () => [1], "a list"],
  ["dedupKey", failing, "a promise"],
  ["dedupKey", () => 1, "a value of type Number"],
  ["columns", async () => [], "a promise"],
  ["columns", () => ["title"], "a list"],
])("%s is named when it gives the wrong kind of value (%#)", (member, body, kind) => {
  expect(() => checkedSource(sourceWith({ [member]: body }))[member]({})).toThrow(
    new RegExp(`In the adapter s, ${member}.* gave ${kind}`),
  );
});

test("a reader of records may be an async function", async () => {
  expect(await read({ format: formatFromRecords(async () => [{ text: "a" }]) })).toMatchObject([{ text: "a" }]);
});
