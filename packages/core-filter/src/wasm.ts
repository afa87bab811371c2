// TypeScript declares WebAssembly only among the browser's types.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => SharedMemory;
};

export interface SharedMemory {
  readonly buffer: SharedArrayBuffer;
}

export interface KernelExports {
  readonly memory: { readonly buffer: ArrayBuffer };
}

/** An exported constant. */
export interface Address {
  readonly value: number;
}

const modules = new Map<string, object>();

/** A kernel of `assembly/`, with memory of its own unless it imports one. Its code is compiled once a thread. */
export function instantiate<Exports extends KernelExports>(base64: string, imports: object = {}): Exports {
  const module = modules.get(base64) ?? new WebAssembly.Module(Buffer.from(base64, "base64"));
  modules.set(base64, module);
  return new WebAssembly.Instance(module, imports).exports as Exports;
}

/** A memory of a fixed size that threads can share. It throws a RangeError if there cannot be one so large. */
export function createSharedMemory(bytes: number): SharedMemory {
  const pages = Math.ceil(bytes / 2 ** 16);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}
