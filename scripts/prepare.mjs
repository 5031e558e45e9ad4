// npm runs this to pack, to install from a git URL, and after an install in a checkout. Only the first two need
// dist/, so a plain `npm install` or `npm ci` here works without the C++ toolchain.
import { resolve } from 'node:path';
import { buildEverything } from './steps/build.mjs';
import { root } from './steps/run.mjs';

const installsDependencies =
  ['install', 'ci'].includes(process.env.npm_command ?? '') &&
  resolve(process.env.npm_config_local_prefix ?? '') === resolve(root);
if (!installsDependencies) buildEverything();
