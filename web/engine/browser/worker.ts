import { expose, type Remote, wrap } from 'comlink';
import type { Core, Problem, ReadOrder, Settings } from '#core';
import { instantiateCore } from '../core.ts';
import type { OnProgress, Outcome } from '../loaded.ts';
import { toProblem } from '../problem.ts';
import { Session } from '../session.ts';
import type { Input } from '../sources/open-input.ts';
import type { Helper } from '../sources/shared-reading.ts';
import { readSlices, type TakeSlice } from '../sources/slices.ts';
import { fileBytes } from './file-bytes.ts';
import { rehearse } from './rehearsal.ts';

let core: Promise<Core>;
let session: Session;

/** A helper that is still starting or rehearsing joins in when it is ready. */
function fileInput(file: File, workers: Remote<Api>[]): Input {
  const helpers = workers.map(async (worker): Promise<Helper> => {
    await worker.ready();
    return (...job) => worker.readSlices(file, ...job);
  });
  return { ...fileBytes(file), helpers: () => helpers };
}

/** A worker either owns one result (`load`, `ask`) or reads slices for the others. */
const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    core = instantiateCore(module);
    await core;
  },

  async rehearse(rows: number): Promise<void> {
    await rehearse(await core, rows);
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
    const helpers = helperPorts.map((port) => wrap<Api>(port));
    const inputs = files.map((file) => fileInput(file, helpers));
    return session.load(inputs, onProgress);
  },

  /** Failures are returned, since a thrown error loses its fields on the way. */
  ask(name: string, args: unknown[]): Promise<unknown | { failed: Problem }> {
    return session.ask(name, args).catch((error) => ({ failed: toProblem(error) }));
  },

  serve(port: MessagePort): void {
    expose(api, port);
  },

  async ready(): Promise<void> {
    await core;
  },

  async readSlices(file: File, order: ReadOrder, range: [number, number], take: TakeSlice): Promise<void> {
    await readSlices(await core, fileBytes(file), order, range, take);
  },
};

export type Api = typeof api;

expose(api);
