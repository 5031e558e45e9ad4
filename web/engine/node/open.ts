import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Settings } from '#core';
import { compiledCore } from '../compile.ts';
import type { Loaded, OnProgress } from '../loaded.ts';
import { openHere } from '../open-here.ts';
import { toProblem } from '../problem.ts';
import { type HelperApi, helperFor } from '../sources/helper.ts';
import type { Input } from '../sources/open-input.ts';
import { type DiskFile, fileBytes, findFile } from './file-bytes.ts';

/** A worker takes about as long to start as this many bytes take to read. */
const bytesForEachWorker = 32 << 20;
const helperScript = 'helper-thread.js';

function startThread(module: WebAssembly.Module): HelperApi<DiskFile> & { worker: Worker } {
  const worker = new Worker(new URL(helperScript, import.meta.url), { workerData: module });
  const remote = wrap<HelperApi<DiskFile>>(nodeEndpoint(worker));
  const lost = once(worker, 'exit').then(() => Promise.reject(new Error('The worker has stopped.')));
  lost.catch(() => {});
  return {
    worker,
    ready: () => Promise.race([remote.ready(), lost]),
    work: (...job) => Promise.race([remote.work(...job), lost]),
  };
}

/** Loads files by path ("-" for standard input), or other inputs, with more threads for large files. */
export async function openFiles(
  inputs: (string | Input)[],
  settings: Settings = {},
  { onProgress }: { onProgress?: OnProgress } = {},
): Promise<Loaded> {
  const module = await compiledCore();
  let threads: ReturnType<typeof startThread>[] = [];
  const withHelpers = (file: DiskFile): Input => {
    const wanted = Math.min(8, availableParallelism(), 1 + Math.floor(file.size / bytesForEachWorker)) - 1;
    while (threads.length < wanted) threads.push(startThread(module));
    return { ...fileBytes(file), helpers: () => threads.map((thread) => helperFor(thread, file)) };
  };
  try {
    const found: Input[] = [];
    for (const input of inputs)
      found.push(typeof input === 'string' ? withHelpers(await findFile(input)) : input);
    return await openHere(found, settings, onProgress);
  } catch (error) {
    return { state: 'error', problem: toProblem(error), files: [] };
  } finally {
    for (const { worker } of threads) void worker.terminate();
    threads = [];
  }
}
