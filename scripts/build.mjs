import { buildEverything } from './steps/build.mjs';

buildEverything();
console.error('Built the page (dist/site), the command (dist/node) and the library.');
