import { build } from 'vite';
import { nodeConfig } from '../vite/node-config.mjs';
import { pageConfig } from '../vite/page-config.mjs';

await build(pageConfig);
await build(nodeConfig);
