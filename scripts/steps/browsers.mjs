import { existsSync, readFileSync } from 'node:fs';
import { attempt, findOnPath, packageBin, stop } from './run.mjs';

const findChromium = () =>
  process.env.HITMISS_CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');

export const findFirefox = () => process.env.HITMISS_FIREFOX ?? findOnPath('firefox-esr', 'firefox');

/** Without a path, Playwright takes the Chromium that it downloaded. */
export const chromiumLaunchOptions = () => ({ executablePath: findChromium(), args: ['--disable-quic'] });

/** @param {string} name */
function installFromDebian(name) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (!isDebian || process.getuid?.() !== 0) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    attempt('apt-get', ['update', '-qq'], env) && attempt('apt-get', ['install', '-qq', '-y', name], env)
  );
}

export function installChromium() {
  if (findChromium() || installFromDebian('chromium')) return;
  if (attempt(packageBin('playwright'), ['install', 'chromium'])) return;
  stop('The tests need Chromium: install it with your package manager, or name it in HITMISS_CHROMIUM.');
}

export function installFirefox() {
  if (findFirefox() || installFromDebian('firefox-esr')) return;
  console.error('Skipping the Firefox test: install Firefox, or name it in HITMISS_FIREFOX.');
}
