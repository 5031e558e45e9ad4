import { expose, transfer, wrap } from 'comlink';
import type { Core, Problem, ReadOrder, Settings } from '#core';
import { instantiateCore } from '../core.ts';
import type { OnProgress, Outcome } from '../loaded.ts';
import { toProblem } from '../problem.ts';
import { Session } from '../session.ts';
import { blobBytes } from '../sources/bytes.ts';
import type { Input } from '../sources/open-input.ts';
import { readSlice, type Slice } from '../sources/slices.ts';

let core: Promise<Core>;
let session: Session;

/** Lets messages in between chunks: a stream whose bytes are at hand never returns to the event loop. */
async function* politely(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { port1, port2 } = new MessageChannel();
  try {
    for await (const chunk of chunks) {
      yield chunk;
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
    }
  } finally {
    port1.close();
  }
}

function fileInput(file: File, helperPorts: MessagePort[]): Input {
  const bytes = blobBytes(file, file.name);
  const helpers = helperPorts.map((port) => wrap<Api>(port));
  return {
    ...bytes,
    chunks: (start, end) => politely(bytes.chunks(start, end)),
    helpers: () => helpers.map((helper) => (order, from, to) => helper.readSlice(file, order, from, to)),
  };
}

/** A worker either owns one result (`load`, `ask`) or reads slices for the others. */
const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    core = instantiateCore(module);
    await core;
  },

  async load(
    files: File[],
    settings: Settings,
    helperPorts: MessagePort[],
    progressPort: MessagePort,
  ): Promise<Outcome> {
    let told = 0;
    const onProgress: OnProgress = (share) => {
      if (performance.now() - told < 80) return;
      told = performance.now();
      progressPort.postMessage(share);
    };
    session = new Session(await core, settings);
    const inputs = files.map((file) => fileInput(file, helperPorts));
    return session.load(inputs, onProgress);
  },

  /** Failures are returned, since a thrown error loses its fields on the way. */
  ask(name: string, args: unknown[]): Promise<unknown | { failed: Problem }> {
    return session.ask(name, args).catch((error) => ({ failed: toProblem(error) }));
  },

  serve(port: MessagePort): void {
    expose(api, port);
  },

  async readSlice(file: File, order: ReadOrder, from: number, to: number): Promise<Slice | null> {
    const slice = await readSlice(await core, blobBytes(file, file.name), order, from, to);
    return slice && transfer(slice, [slice.packed.buffer]);
  },
};

export type Api = typeof api;

expose(api);
