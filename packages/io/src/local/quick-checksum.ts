import { open } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { codeOf } from "@pustaka/core";

const READ_BYTES = 1 << 18;

/** The size and CRC-32, which show accidental damage at a fraction of a hash's cost. Undefined if there is no file. */
export async function quickChecksum(path: string): Promise<string | undefined> {
  const handle = await open(path).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") throw error;
  });
  if (!handle) return undefined;
  try {
    const buffer = Buffer.allocUnsafe(READ_BYTES);
    for (let size = 0, crc = 0; ; ) {
      const { bytesRead } = await handle.read(buffer, 0, READ_BYTES, size);
      if (bytesRead === 0) return `${size}:${crc}`;
      crc = crc32(buffer.subarray(0, bytesRead), crc);
      size += bytesRead;
    }
  } finally {
    await handle.close();
  }
}
