import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { root } from '../../scripts/steps/run.mjs';
import { corePlugin } from '../../scripts/vite/core-plugin.mjs';
import { benchFolder } from './files.js';

const resamples = 2000;

const withProc = `
  table <- read.csv(commandArgs(TRUE))
  curve <- pROC::roc(table$y_true, table$y_score, quiet = TRUE)
  seconds <- system.time(ends <- pROC::ci.auc(curve, method = "bootstrap", boot.n = ${resamples}))
  cat(seconds[["elapsed"]], ends[1], ends[3])`;

/** Seconds for the bootstrap interval of AUC alone: the engine's own driver on a cold core, and pROC. */
export async function raceBootstrap(path) {
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [corePlugin()],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const runner = createServerModuleRunner(server.environments.ssr, { hmr: false });
  const [{ openHere }, { blobBytes }, { bootstrap }] = await Promise.all(
    ['open-here.ts', 'sources/bytes.ts', 'bootstrap.ts'].map((name) => runner.import(`/web/engine/${name}`)),
  );
  await server.close();
  const { questions } = await openHere([blobBytes(new Blob([readFileSync(path)]), 'predictions.csv')], {});
  // With every row a cluster of its own, AUC takes the bootstrap instead of DeLong's formula.
  const view = { cluster: 'id' };
  const start = performance.now();
  const { metrics } = await bootstrap(questions, view, { resamples, labels: false, bands: false });
  const ours = (performance.now() - start) / 1000;

  const printed = execFileSync(
    join(benchFolder, 'peers/bin/Rscript'),
    ['-e', withProc.replaceAll('\n', ';').slice(1), path],
    { encoding: 'utf8', stdio: 'pipe' },
  );
  const [proc, ...ends] = printed.split(' ').map(Number);
  if (!ends.every((end, i) => Math.abs(end - metrics.roc_auc.ci[i]) < 0.002)) {
    throw new Error(`pROC gives ${ends}, but the engine gives ${metrics.roc_auc.ci}`);
  }
  return { ours, proc };
}
