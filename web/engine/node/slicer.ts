import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { instantiateCore } from '../core.ts';
import { createSlicer } from '../sources/slices.ts';

const port = parentPort;
if (port) void instantiateCore(workerData).then((core) => expose(createSlicer(core), nodeEndpoint(port)));
