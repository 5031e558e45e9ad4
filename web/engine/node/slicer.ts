import { parentPort, workerData } from 'node:worker_threads';
import { expose, transfer } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { ReadOrder } from '#core';
import { instantiateCore } from '../core.ts';
import { readSlice, type Slice } from '../sources/slices.ts';
import { type DiskFile, fileBytes } from './file-bytes.ts';

const core = instantiateCore(workerData);

async function readFileSlice(
  file: DiskFile,
  order: ReadOrder,
  from: number,
  to: number,
): Promise<Slice | null> {
  const slice = await readSlice(await core, fileBytes(file), order, from, to);
  return slice && transfer(slice, [slice.packed.buffer]);
}

export type ReadFileSlice = typeof readFileSlice;

if (parentPort) expose(readFileSlice, nodeEndpoint(parentPort));
