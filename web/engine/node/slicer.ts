import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Core, ReadOrder } from '#core';
import { instantiateCore } from '../core.ts';
import { readSlices, type TakeSlice } from '../sources/slices.ts';
import { type DiskFile, fileBytes } from './file-bytes.ts';

const core: Promise<Core> = instantiateCore(workerData);

const slicer = {
  async ready(): Promise<void> {
    await core;
  },

  async readSlices(
    file: DiskFile,
    order: ReadOrder,
    range: [number, number],
    take: TakeSlice,
  ): Promise<void> {
    await readSlices(await core, fileBytes(file), order, range, take);
  },
};

export type Slicer = typeof slicer;

if (parentPort) expose(slicer, nodeEndpoint(parentPort));
