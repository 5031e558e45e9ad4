import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Core } from '#core';
import { instantiateCore } from '../core.ts';
import { helperApi } from '../sources/helper.ts';
import { fileBytes } from './file-bytes.ts';

const core: Promise<Core> = instantiateCore(workerData);

if (parentPort)
  expose(
    helperApi(() => core, fileBytes),
    nodeEndpoint(parentPort),
  );
