import { expose, wrap } from 'comlink';
import type { Core, Problem, Settings } from '#core';
import { instantiateCore } from '../core.ts';
import type { OnProgress, Outcome } from '../loaded.ts';
import { toProblem } from '../problem.ts';
import { Session } from '../session.ts';
import { type HelperApi, helperApi, helperFor } from '../sources/helper.ts';
import type { Input } from '../sources/open-input.ts';
import { fileBytes } from './file-bytes.ts';
import { rehearse } from './rehearsal.ts';

let core: Promise<Core>;
let session: Session;

function fileInput(file: File, workers: HelperApi<File>[]): Input {
  const helpers = workers.map((worker) => helperFor(worker, file));
  return { ...fileBytes(file), helpers: () => helpers };
}

/** A worker either owns one result (`load`, `ask`) or helps the others to read. */
const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    core = instantiateCore(module);
    await core;
  },

  async rehearse(rows: number): Promise<void> {
    await rehearse(await core, rows);
  },

  async warmMemory(bytes: number): Promise<void> {
    (await core).warmMemory(bytes);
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
    const helpers = helperPorts.map((port) => wrap<HelperApi<File>>(port));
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

  ...helperApi(() => core, fileBytes),
};

export type Api = typeof api;

expose(api);
