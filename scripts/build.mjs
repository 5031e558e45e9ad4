import { buildEverything } from './steps/build.mjs';

await buildEverything();
console.error('Built the page (dist/site), the command (dist/node) and the library.');
