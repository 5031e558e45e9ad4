import { installChromium } from './steps/browsers.mjs';
import { buildEverything } from './steps/build.mjs';
import { installEnvironment, installPackages } from './steps/install.mjs';

buildEverything();
installChromium();
installPackages('tests/bench');
installEnvironment('tests/bench/environment.yml', 'build/bench/peers');
await import(new URL('../tests/bench/main.js', import.meta.url).href);
