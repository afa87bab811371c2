import { GrowingBuffer } from "../batch/growing-buffer.js";

/** A number is written as an i32, which is also what an enum is, and a bigint as an i64. */
type Item = number | bigint | string | Uint8Array | ThriftFields;

/** A struct's values by field id. An undefined one is left out. */
export interface ThriftFields {
  readonly [id: number]: Item | readonly Item[] | boolean | undefined;
}

const TYPE = { true: 1, false: 2, i32: 5, i64: 6, binary: 8, list: 9, struct: 12 } as const;
/** A list's size, or the step from one field id to the next, shares a byte with the type while it is below this. */
const NIBBLE = 15;

/** A struct in Thrift's compact protocol, in which Parquet's page headers and footer are stored. */
export function encodeStruct(fields: ThriftFields): Uint8Array {
  const out = new GrowingBuffer();
  appendStruct(out, fields);
  return out.contents();
}

function typeOf(value: NonNullable<ThriftFields[number]>): number {
  if (typeof value === "boolean") return value ? TYPE.true : TYPE.false;
  if (typeof value === "number") return TYPE.i32;
  if (typeof value === "bigint") return TYPE.i64;
  if (typeof value === "string" || value instanceof Uint8Array) return TYPE.binary;
  return Array.isArray(value) ? TYPE.list : TYPE.struct;
}

function appendStruct(out: GrowingBuffer, fields: ThriftFields): void {
  let lastId = 0;
  // JavaScript lists whole-number keys in rising order.
  for (const id of Object.keys(fields).map(Number)) {
    const value = fields[id];
    if (value === undefined) continue;
    if (id - lastId > NIBBLE) throw new RangeError(`Field ${id} is too far from field ${lastId}.`);
    out.appendByte(((id - lastId) << 4) | typeOf(value));
    lastId = id;
    if (Array.isArray(value)) appendList(out, value);
    else if (typeof value !== "boolean") appendItem(out, value as Item);
  }
  out.appendByte(0);
}

function appendList(out: GrowingBuffer, items: readonly Item[]): void {
  out.appendByte((Math.min(items.length, NIBBLE) << 4) | typeOf(items[0] ?? {}));
  if (items.length >= NIBBLE) out.appendVarint(items.length);
  for (const item of items) appendItem(out, item);
}

function appendItem(out: GrowingBuffer, item: Item): void {
  if (typeof item === "number" || typeof item === "bigint") {
    // The sign goes in the lowest bit. Sizes and counts are far below 2^52, so a number holds them exactly.
    out.appendVarint(item < 0 ? -2 * Number(item) - 1 : 2 * Number(item));
  } else if (typeof item === "string" || item instanceof Uint8Array) {
    const bytes = typeof item === "string" ? Buffer.from(item) : item;
    out.appendVarint(bytes.length);
    out.append(bytes);
  } else appendStruct(out, item);
}
