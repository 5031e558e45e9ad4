import { transfer } from 'comlink';
import type { Settings } from '#core';
import type { Loaded, OnProgress, Outcome } from '../loaded.ts';
import { toProblem, unwrap } from '../problem.ts';
import { forwarding } from '../questions.ts';
import { EngineWorker } from './engine-worker.ts';

const helperCount = Math.min(8, navigator.hardwareConcurrency || 2) - 1;
const rehearsalRows = { short: 500, medium: 2000, long: 200_000 };
/** The code that guesses at a file runs once for each, however long, so only many files get it optimised. */
const mediumRehearsals = 10;

/** Fresh memory is slow at its first touch, so the first owner touches this much beforehand. */
const warmBytes = 36e6;

let spare: EngineWorker | undefined;
let helpers: EngineWorker[] = [];

function startWorkers(): EngineWorker {
  helpers = helpers.filter((helper) => !helper.lost);
  while (helpers.length < helperCount) helpers.push(new EngineWorker());
  if (!spare || spare.lost) spare = new EngineWorker();
  return spare;
}

const rehearse = (worker: EngineWorker | undefined, rows: number) =>
  worker?.call((api) => api.rehearse(rows)).catch(() => {});

/** Readies the workers for the first load. The longer rehearsals are a helper's, so that no small file waits. */
export async function warmUp(): Promise<void> {
  await rehearse(startWorkers(), rehearsalRows.short);
  await spare?.call((api) => api.warmMemory(warmBytes)).catch(() => {});
  await rehearse(helpers[0], rehearsalRows.long);
  for (let done = 0; done < mediumRehearsals && spare; done++)
    await rehearse(helpers[0], rehearsalRows.medium);
}

function portTo(helper: EngineWorker): MessagePort {
  const { port1, port2 } = new MessageChannel();
  helper.call((api) => api.serve(transfer(port1, [port1]))).catch(() => {});
  return port2;
}

/**
 * Loads files in a worker of their own. WebAssembly memory never shrinks, so ending that worker is what frees
 * a result, and it cancels a load at once. Rejects only when `signal` aborts.
 */
export function openFiles(
  files: File[],
  settings: Settings = {},
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: OnProgress } = {},
): Promise<Loaded> {
  if (signal?.aborted) return Promise.reject(signal.reason);
  const owner = startWorkers();
  spare = undefined;

  const progress = new MessageChannel();
  progress.port1.onmessage = ({ data }) => onProgress?.(data);
  const ports = helpers.map(portTo);
  const load = async (): Promise<Loaded> => {
    const outcome = await owner.call<Outcome>((api) =>
      api.load(files, settings, transfer(ports, ports), transfer(progress.port2, [progress.port2])),
    );
    if (outcome.state !== 'ready') return outcome;
    const ask = async (name: string, args: unknown[]) =>
      unwrap(await owner.call((api) => api.ask(name, args)));
    return { ...outcome, questions: forwarding(ask), close: () => owner.stop() };
  };

  return new Promise((resolve, reject) => {
    const finish = (keepWorker: boolean) => {
      signal?.removeEventListener('abort', abort);
      progress.port1.close();
      if (!keepWorker) owner.stop();
      // Later, so that the first paint has the cores to itself.
      setTimeout(() => spare ?? rehearse(startWorkers(), rehearsalRows.short), 1000);
    };
    const abort = () => {
      finish(false);
      reject(signal?.reason);
    };
    signal?.addEventListener('abort', abort);
    void load()
      .catch((error): Loaded => ({ state: 'error', problem: toProblem(error), files: [] }))
      .then((loaded) => {
        finish(loaded.state === 'ready');
        resolve(loaded);
      });
  });
}
