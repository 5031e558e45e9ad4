import createCore, { type Core } from '#core';

export function instantiateCore(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/** Frees a C++ object when `use` is done with it. */
export async function withHandle<Handle extends { delete(): void }, T>(
  handle: Handle,
  use: (handle: Handle) => Promise<T>,
): Promise<T> {
  try {
    return await use(handle);
  } finally {
    handle.delete();
  }
}
