// Compiles each assembly/NAME.ts to src/generated/NAME.ts. The binary is embedded so that a bundler can carry it.
import { mkdir, readdir, writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const FLAGS = [
  ["-O3", "--noAssert"],
  ["--runtime", "stub"],
  ["--enable", "simd"],
  // Keeps the functions' names, for profiles.
  ["--debug"],
  // Warns of code that would need casts with 64-bit addresses.
  ["--disableWarning", "201"],
  // Warns of vectors in exports, also where only another file of the kernel imports them.
  ["--disableWarning", "112"],
  ["--outFile", "kernel.wasm"],
].flat();
/** A kernel whose name starts with `shared-` runs on a memory that it is given, which threads share. */
const SHARED_FLAGS = ["--enable", "threads", "--importMemory", "--sharedMemory", "--maximumMemory", "65536"];

await mkdir("src/generated", { recursive: true });
for (const file of (await readdir("assembly")).filter((name) => name.endsWith(".ts"))) {
  let binary;
  const { error } = await asc.main(
    [`assembly/${file}`, ...FLAGS, ...(file.startsWith("shared-") ? SHARED_FLAGS : [])],
    {
      stderr: process.stderr,
      writeFile: (name, contents) => {
        if (name.endsWith(".wasm")) binary = Buffer.from(contents);
      },
    },
  );
  if (error) process.exit(1);
  const source = `// Compiled from assembly/${file}.\nexport const BINARY: string = "${binary.toString("base64")}";\n`;
  await writeFile(`src/generated/${file}`, source);
}
