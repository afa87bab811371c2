import { expect, test } from "vitest";
import { hideSecrets, PustakaError } from "./index.js";

test.each([
  ["https://bob:pass@host/a.jsonl?sig=abc&x=1: not found.", "https://***@host/a.jsonl?***: not found."],
  ["Read 'https://host:8080/a?opaque'.", "Read 'https://host:8080/a?***'."],
  ["https://token@host/a and s3://key:a/b+c@bucket/a", "https://***@host/a and s3://***@bucket/a"],
  ["https://bob:two words@host/a?q=a b&sig=abc is wrong", "https://***@host/a?*** is wrong"],
  ["https://bob@mail.example:p@ss#1@host/a", "https://***@host/a"],
  ["https://bob:2024#pass@host/a", "https://***@host/a"],
  ["There is no file /home/me/https:/bob:pass@host/a?sig=abc.", "There is no file /home/me/https:/***@host/a?***."],
  ["bob:pass@host/a?sig=abc matches nothing", "***@host/a?*** matches nothing"],
  ["hf://datasets/a/b?token=abc https://host/#access_token=abc", "hf://datasets/a/b?*** https://host/#***"],
  [`unknown option '--token=hf_${"a".repeat(34)}'`, "unknown option '--token=***'"],
])("hides the secrets in %s", (message, shown) => {
  expect([hideSecrets(message), hideSecrets(shown)]).toEqual([shown, shown]);
  expect(new PustakaError(message, { hint: message })).toMatchObject({ message: shown, hint: shown });
});

test.each([
  "hf://datasets/a/b@main/part-?.parquet, hf://gpt2@main and data/year=202?/*.csv",
  "http://127.0.0.1:9/a: the connection failed. Is it there? Write to me@example.com.",
  "https://host/a.gz#sha256=abc and hf_export_of_the_year_2024.csv",
])("leaves %s", (message) => {
  expect(hideSecrets(message)).toBe(message);
});
