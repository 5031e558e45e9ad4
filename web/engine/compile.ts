import gzippedBase64 from 'virtual:core-wasm';
import { unpack } from '#unpack';

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiled once; workers are sent the module, so they share its optimised code. */
export function compiledCore(): Promise<WebAssembly.Module> {
  compiled ??= unpack(gzippedBase64).then((wasm) => WebAssembly.compile(wasm));
  return compiled;
}
