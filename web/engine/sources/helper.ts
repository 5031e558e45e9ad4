import type { Core } from '#core';
import type { Bytes } from './bytes.ts';
import { relayText, type TextJob } from './relay.ts';
import { readSlices, type SliceJob } from './slices.ts';

type Job = ['slices', ...SliceJob] | ['text', ...TextJob];

/** Does a job on one file, on another worker. */
export type Helper = (...job: Job) => Promise<void>;

/** What that worker exposes. `File` is a file in a form that can be sent to it. */
export interface HelperApi<File> {
  ready(): Promise<void>;
  work(file: File, ...job: Job): Promise<void>;
}

export function helperApi<File>(core: () => Promise<Core>, bytesOf: (file: File) => Bytes): HelperApi<File> {
  return {
    ready: async () => void (await core()),
    work: async (file, ...job) =>
      job[0] === 'slices'
        ? readSlices(await core(), bytesOf(file), job[1], job[2], job[3])
        : relayText(bytesOf(file), job[1], job[2]),
  };
}

/** A worker that is still starting or rehearsing joins in when it is ready. */
export async function helperFor<File>(worker: HelperApi<File>, file: File): Promise<Helper> {
  await worker.ready();
  return (...job) => worker.work(file, ...job);
}
