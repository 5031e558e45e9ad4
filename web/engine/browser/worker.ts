import { expose, wrap } from 'comlink';
import type { Core, Problem, Settings } from '#core';
import { instantiateCore } from '../core.ts';
import type { OnProgress, Outcome } from '../loaded.ts';
import { toProblem } from '../problem.ts';
import { Session } from '../session.ts';
import { createSlicer, type Slicer } from '../sources/slices.ts';
import { fileBytes } from './file-bytes.ts';
import { rehearse } from './rehearsal.ts';

let core: Promise<Core>;
let session: Session;
let slicer: Slicer | undefined;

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
    const helpers = helperPorts.map((port) => wrap<Slicer>(port));
    const inputs = files.map((file) => ({ ...fileBytes(file), helpers: () => helpers }));
    return session.load(inputs, onProgress);
  },

  /** Failures are returned, since a thrown error loses its fields on the way. */
  ask(name: string, args: unknown[]): Promise<unknown | { failed: Problem }> {
    return session.ask(name, args).catch((error) => ({ failed: toProblem(error) }));
  },

  async serve(port: MessagePort): Promise<void> {
    slicer ??= createSlicer(await core);
    expose(slicer, port);
  },
};

export type Api = typeof api;

expose(api);
