import { installChromium, installFirefox } from './steps/browsers.mjs';
import { buildEverything } from './steps/build.mjs';
import { packageBin, run } from './steps/run.mjs';

const toolchain = buildEverything();
installChromium();
installFirefox();

run('cmake', ['--preset', 'sanitize'], toolchain);
run('cmake', ['--build', '--preset', 'sanitize'], toolchain);
run('ctest', ['--preset', 'sanitize', '--parallel', '2'], toolchain);
run(packageBin('vitest'), ['run']);
run(packageBin('playwright'), ['test']);
