import { buildEverything } from './steps/build.mjs';

buildEverything();
await import(new URL('../dist/node/cli.js', import.meta.url).href);
