import gzippedBase64 from 'virtual:core-wasm';

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(gzippedBase64);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  const wasm = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once; workers are sent the module, so they share its optimised code. */
export function compiledCore(): Promise<WebAssembly.Module> {
  compiled ??= compile();
  return compiled;
}
